import { mutationOptions } from "@tanstack/react-query";
import { z } from "zod";
import type { AnyCommand } from "@/agents/quoting/commands/table";
import { type AnswerBody, CreatedReply, type EditBody } from "@/lib/contracts/commands";
import { Quote } from "@/lib/contracts/quote";
import { getQueryClient } from "./query-client";
import { QUOTE_LISTS, quotePath, quoteQuery, requestQuote, storeQuote } from "./quotes";
import { RequestError, type RequestOptions } from "./request";
import { deskRequest } from "./session";

/** The revisions that this tab made, as `quoteId/revision`. Its user has seen those changes: they typed them. */
const ownRevisions = new Set<string>();

function pastOwnEdits(id: string, revision: number): number {
  return ownRevisions.has(`${id}/${revision + 1}`) ? pastOwnEdits(id, revision + 1) : revision;
}

const reload = (id: string) => getQueryClient().refetchQueries({ queryKey: quoteQuery(id).queryKey });

async function change(id: string, path: string, options: RequestOptions): Promise<Quote> {
  const quote = await requestQuote(id, path, options);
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

export type CommandName = AnyCommand["name"];
export type BodyOf<Name extends CommandName> = z.input<Extract<AnyCommand, { name: Name }>["body"]>;

/** Any command of the table that is at its default route. A decision names exactly the revision on screen. */
export const commandMutation = <Name extends CommandName>(id: string, name: Name) =>
  command(id, async (body: BodyOf<Name>) => {
    const path = `${quotePath(id)}/${name.replaceAll("_", "-")}`;
    const { data: quote } = Quote.safeParse(await deskRequest(path, z.unknown(), { method: "POST", body }));
    if (quote) storeQuote(quote);
    else await reload(id);
  });

export const requoteMutation = (id: string) =>
  command<void, { id: string }>(id, () =>
    deskRequest(`${quotePath(id)}/requote`, CreatedReply, { method: "POST", body: {} }),
  );
