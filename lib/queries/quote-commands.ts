import { mutationOptions } from "@tanstack/react-query";
import { type AnswerBody, CreatedReply, type EditBody, SentReply } from "@/lib/contracts/commands";
import { Quote } from "@/lib/contracts/quote";
import { getQueryClient } from "./query-client";
import { QUOTE_LISTS, quotePath, quoteQuery, storeQuote } from "./quotes";
import { RequestError, type RequestOptions } from "./request";
import { deskRequest } from "./session";

/** The revisions that this tab made, as `quoteId/revision`. Its user has seen those changes: they typed them. */
const ownRevisions = new Set<string>();

function pastOwnEdits(id: string, revision: number): number {
  return ownRevisions.has(`${id}/${revision + 1}`) ? pastOwnEdits(id, revision + 1) : revision;
}

const reload = (id: string) => getQueryClient().refetchQueries({ queryKey: quoteQuery(id).queryKey });

async function change(id: string, path: string, options: RequestOptions): Promise<Quote> {
  const quote = await deskRequest(quotePath(id) + path, Quote, options);
  storeQuote(quote);
  return quote;
}

/** A quote's commands run one after another, and a refusal brings the screen up to date before it shows. */
const command = <Input, Reply>(id: string, run: (input: Input) => Promise<Reply>) =>
  mutationOptions({
    mutationFn: run,
    scope: { id },
    onSuccess: () => void getQueryClient().invalidateQueries({ queryKey: QUOTE_LISTS }),
    onError: (error) => (error instanceof RequestError && error.status === 409 ? reload(id) : undefined),
  });

/** `revision` is the one that the rep was looking at when they began. */
export const editMutation = (id: string) =>
  command(id, async ({ revision, ...edit }: EditBody) => {
    const base = pastOwnEdits(id, revision);
    const quote = await change(id, "", { method: "PATCH", body: { ...edit, revision: base } });
    if (quote.revision > base) ownRevisions.add(`${id}/${base + 1}`);
  });

export const answerMutation = (id: string) =>
  command(id, async (body: AnswerBody) => {
    const quote = await change(id, "/answers", { method: "POST", body });
    ownRevisions.add(`${id}/${quote.revision}`);
  });

export type Action =
  "cancel" | "approve" | "renew-hold" | "release-hold" | "resume" | "send-back" | "record-order" | "reread";

/** A decision is about exactly the revision on screen. */
export const actionMutation = (id: string, action: Action) =>
  command(id, async (body: { revision: number; [field: string]: unknown }) => {
    await change(id, `/${action}`, { method: "POST", body });
  });

export const sendMutation = (id: string) =>
  command(id, async (body: { revision: number }) => {
    await deskRequest(`${quotePath(id)}/send`, SentReply, { method: "POST", body });
    await reload(id);
  });

export const requoteMutation = (id: string) =>
  command<void, { id: string }>(id, () =>
    deskRequest(`${quotePath(id)}/requote`, CreatedReply, { method: "POST", body: {} }),
  );
