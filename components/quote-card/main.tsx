// The MCP App: a page of its own that an assistant shows in its chat. scripts/build-card.ts bundles it.
import { App } from "@modelcontextprotocol/ext-apps";
import { createRoot } from "react-dom/client";
import { followHostTheme } from "./host-theme";
import { liveQuote } from "./live-quote";
import { QuoteCard } from "./quote-card";

const app = new App({ name: "Quotewire", version: "1.0.0" });
const root = createRoot(document.body.appendChild(document.createElement("main")));

liveQuote(app, (card) => root.render(<QuoteCard {...card} />));
app.addEventListener("hostcontextchanged", () => followHostTheme(app.getHostContext()));
await app.connect();
followHostTheme(app.getHostContext());
