import { useMutation, useQueryClient } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState } from "react";
import { useSettings } from "@/components/ui/use-format";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { editMutation } from "@/lib/queries/quote-commands";
import { quoteQuery } from "@/lib/queries/quotes";
import { writeTypedNumber } from "../editing/typed-number";
import { cautionAboutEditing, type CommandState, isStale } from "../editing/use-revisioned-command";
import { type ColumnName, COLUMNS, isSameNumber } from "./columns";

/** What has been typed into a cell, until the server has taken it or the rep discards it. */
export type Draft = {
  line: QuoteLine;
  column: ColumnName;
  text: string;
  /** What the cell held when typing began. Null while that was itself unsaved. */
  before: string | null;
  /** The revision that the rep has seen. */
  revision: number;
  isSaving?: true;
} & Partial<Pick<CommandState, "error" | "conflict">>;

export const cellKey = ({ line, column }: Pick<Draft, "line" | "column">) => `${line.id}.${column}`;

/** It reads the quote only when a key is pressed, so that a change to the quote renders no cell. */
function useDraftsOf(quoteId: string) {
  const [drafts, setDrafts] = useState<Partial<Record<string, Draft>>>({});
  const { locale } = useSettings();
  const { mutateAsync } = useMutation(editMutation(quoteId));
  const queryClient = useQueryClient();
  const quoteNow = () => queryClient.getQueryData(quoteQuery(quoteId).queryKey);

  const put = (draft: Draft) => setDrafts((all) => ({ ...all, [cellKey(draft)]: draft }));

  /** Leaves alone a later draft in the same cell. */
  const discard = (draft: Draft) =>
    setDrafts((all) => (all[cellKey(draft)] === draft ? { ...all, [cellKey(draft)]: undefined } : all));

  function open(line: QuoteLine, column: ColumnName, isEmptied: boolean) {
    const unsaved = drafts[cellKey({ line, column })];
    const shown = unsaved?.text ?? writeTypedNumber(COLUMNS[column].valueOf(line), locale);
    const revision = quoteNow()?.revision ?? 0;
    put({ line, column, text: isEmptied ? "" : shown, before: unsaved ? null : shown, revision });
  }

  function keepRefused(sent: Draft, error: Error) {
    const upTo = quoteNow()?.revision ?? sent.revision;
    const conflict = isStale(error) ? { after: sent.revision, upTo } : undefined;
    const refused = {
      ...sent,
      isSaving: undefined,
      error,
      conflict,
      revision: conflict?.upTo ?? sent.revision,
    };
    setDrafts((all) => ((all[cellKey(sent)] ?? sent) === sent ? { ...all, [cellKey(sent)]: refused } : all));
  }

  function isUnchanged({ line, column, text, before }: Draft): boolean {
    if (before === null) return false;
    return isSameNumber(text, before, locale) || (!text.trim() && COLUMNS[column].isBlank(line));
  }

  /** False if the text is not a valid figure. Saves are queued, so typing can go on meanwhile. */
  function save(draft: Draft): boolean {
    const { line, column, text, revision } = draft;
    if (isUnchanged(draft)) {
      discard(draft);
      return true;
    }
    const { data: fields, error } = COLUMNS[column].schema(line, locale).safeParse(text);
    if (error) {
      put({ ...draft, error: new Error(error.issues[0]?.message), conflict: undefined });
      return false;
    }
    const sent: Draft = { ...draft, isSaving: true, error: null, conflict: undefined };
    put(sent);
    mutateAsync({ revision, changes: [{ op: "set_line", lineId: line.id, ...fields }] }).then(
      () => discard(sent),
      (refusal: Error) => keepRefused(sent, refusal),
    );
    return true;
  }

  /** A click elsewhere saves, but it is not reason enough to void an approval or the buyer's link. */
  function leave(draft: Draft) {
    const quote = quoteNow();
    const takesIntent = draft.error || (quote && cautionAboutEditing(quote));
    if (!takesIntent || isUnchanged(draft)) save(draft);
  }

  return { drafts, open, put, save, leave, discard };
}

const Drafts = createContext<ReturnType<typeof useDraftsOf> | null>(null);

export function useDrafts() {
  const drafts = use(Drafts);
  if (!drafts) throw new Error("useDrafts needs a DraftsProvider above it.");
  return drafts;
}

/** Stands above the screen, so that typing outlives its row, the page of lines and the tab. */
export function DraftsProvider({ quoteId, children }: { quoteId: string; children: ReactNode }) {
  return <Drafts value={useDraftsOf(quoteId)}>{children}</Drafts>;
}
