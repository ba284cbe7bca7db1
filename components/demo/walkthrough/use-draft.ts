import { useState } from "react";
import { z } from "zod";

const KEY = "walkthrough-draft";

const Draft = z.object({ text: z.string(), customerId: z.string().nullable(), usesModel: z.boolean() });
export type Draft = z.infer<typeof Draft>;

const Kept = z.object({ workspaceId: z.string(), edits: Draft.partial() });

/** A browser may forbid storage, or have it full. The typing then lasts as long as the dialog. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

export const dropDraft = () => withStorage((storage) => storage.removeItem(KEY));

/** What Set up has not saved yet. It outlasts closing the dialog, a reload and a visit to another page. */
export function useDraft(workspaceId: string, saved: Draft) {
  const [edits, setEdits] = useState(() => {
    const kept = withStorage((storage) => Kept.parse(JSON.parse(storage.getItem(KEY) ?? "")));
    return kept?.workspaceId === workspaceId ? kept.edits : {};
  });
  function edit(change: Partial<Draft>) {
    const next = { ...edits, ...change };
    setEdits(next);
    withStorage((storage) => storage.setItem(KEY, JSON.stringify({ workspaceId, edits: next })));
  }
  return [{ ...saved, ...edits }, edit] as const;
}
