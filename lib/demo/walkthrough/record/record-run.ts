import { loadBranding } from "@/lib/accounts/branding";
import type { Workspace } from "@/lib/accounts/workspaces";
import { StreamedQuoteEvent } from "@/lib/contracts/events";
import { Insights } from "@/lib/contracts/insights";
import { dateIn } from "@/lib/domain/calendar";
import { textOn } from "@/lib/domain/colour";
import { formatIn } from "@/lib/domain/format";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { itemsVersion } from "@/lib/simulators/sandbox";
import { FloorsReply } from "@/lib/simulators/suppliers/floors-contract";
import { counterOf } from "../counter";
import { deskApi } from "../desk-api";
import { awardOf, negotiationOf, type Story } from "../facts";
import { loadPlace, walkthroughView } from "../place";
import { markup } from "./html";
import {
  callsSection,
  counterSection,
  negotiationSection,
  orderSection,
  quoteSection,
  resultsSection,
  simulatedSection,
} from "./sections";
import { STYLES } from "./styles";

/** The file has no script and names no address. The policy holds it to that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

async function loadStory({ id: workspaceId, settings }: Workspace): Promise<Story> {
  const place = await loadPlace(workspaceId);
  const { quoteId, workload } = walkthroughView(place);
  if (!quoteId)
    throw new ProblemError("wrong_status", "There is no run to save. Start the walkthrough first.");
  const api = deskApi(workspaceId, "rep");
  const quote = await api.quote(quoteId);
  const floorsPath = awardOf(quote) && `/api/demo/floors?taskId=${negotiationOf(quote)?.taskId}`;
  const logged = await db.event.findMany({ where: { streamId: quoteId }, orderBy: { sequence: "asc" } });
  return {
    quote,
    events: logged.map(({ data }) => StreamedQuoteEvent.parse(JSON.parse(data))),
    counter: await counterOf(place, quote),
    floors: floorsPath ? await api.get(floorsPath, FloorsReply) : undefined,
    insights: await api.get("/api/insights", Insights),
    workload,
    format: formatIn(settings, quote.currency),
  };
}

/** The run as one page to leave behind. It takes no header and no link from the run, so it holds no token. */
export async function recordRun(workspace: Workspace): Promise<{ fileName: string; page: string }> {
  const { companyName, timeZone } = workspace.settings;
  const [story, { colour, logo }] = await Promise.all([loadStory(workspace), loadBranding(workspace.id)]);
  const { number, customer, createdAt, request, catalog } = story.quote;
  const imported = await db.catalogVersion.findFirst({
    where: { id: itemsVersion(catalog ?? ""), workspaceId: workspace.id },
  });
  const day = story.format.date(dateIn(timeZone, new Date(createdAt)));

  const { source: page } = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${number} from ${companyName}</title>
<style>${STYLES}</style>
</head>
<body>
<header style="${colour && `background: ${colour}; color: ${textOn(colour)}`}">${logo && markup`<img src="${logo}" alt="Logo">`}${companyName}</header>
<main>
<h1>${number}${customer && ` for ${customer.name}`}</h1>
<p class="quiet">A demonstration of Quotewire, run on ${day} against simulated systems. It is not an offer.</p>
${resultsSection(story)}
<h2>The request</h2>
<pre>${request.text}</pre>
${quoteSection(story)}
${negotiationSection(story)}
${counterSection(story)}
${orderSection(story)}
${simulatedSection(story, imported?.name ?? null)}
${callsSection(story)}
</main>
</body>
</html>
`;
  return { fileName: `${number}-walkthrough.html`, page };
}
