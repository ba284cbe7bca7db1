import { createContext, type ReactNode, use, useState } from "react";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { useQuote } from "../quote-context";
import { AddItemDialog } from "./add-item-dialog";
import { DetailsDialog } from "./details-dialog";
import { LineDialog } from "./line-dialog";
import { NoBidDialog } from "./no-bid-dialog";
import { NonStockDialog } from "./non-stock-dialog";
import { OptionDialog } from "./option-dialog";

type Editor =
  | { kind: "add_item" | "add_option" | "no_bid_all" }
  | { kind: "details"; field?: "freight" | "discountPercent" }
  | { kind: "line"; line: QuoteLine }
  | { kind: "non_stock"; line?: QuoteLine };

const OpenEditor = createContext<((editor: Editor) => void) | null>(null);

/** Null while the quote cannot be edited. */
export const useOpenEditor = () => use(OpenEditor);

/** Holds the open editor above the screen, so that typing outlives whatever happens to its line or the status. */
export function Editors({ children }: { children: ReactNode }) {
  const [editor, setEditor] = useState<Editor | null>(null);
  const close = () => setEditor(null);
  return (
    <OpenEditor value={useQuote().actions.includes("edit") ? setEditor : null}>
      {children}
      {editor?.kind === "details" && <DetailsDialog field={editor.field} onClose={close} />}
      {editor?.kind === "add_item" && <AddItemDialog onClose={close} />}
      {editor?.kind === "add_option" && <OptionDialog onClose={close} />}
      {editor?.kind === "no_bid_all" && <NoBidDialog onClose={close} />}
      {editor?.kind === "line" && <LineDialog line={editor.line} onClose={close} />}
      {editor?.kind === "non_stock" && <NonStockDialog line={editor.line} onClose={close} />}
    </OpenEditor>
  );
}
