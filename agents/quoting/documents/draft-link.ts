import { timingSafeEqual } from "node:crypto";
import { isServed } from "@/lib/accounts/team-workspace";
import { findWorkspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { ProblemError } from "@/lib/platform/http/errors";
import { sign } from "@/lib/server/sign";
import { loadQuote } from "../agent";

// An assistant's user may open a link where they are not signed in. So this one is its own credential, for the PDF of
// one revision, which has no cost or margin.

async function tokenOf(id: string, revision: number): Promise<string> {
  return `${id}.${revision}.${(await sign(`draft ${id} ${revision}`)).toString("hex", 0, 16)}`;
}

export async function draftUrl(id: string, revision: number): Promise<string> {
  return `${config.publicUrl}/api/drafts/${await tokenOf(id, revision)}`;
}

export async function loadDraft(token: string) {
  const unknown = new ProblemError("not_found", "There is no quote at this link.");
  const [id = "", revision] = token.split(".");
  const [given, signed] = [Buffer.from(token), Buffer.from(await tokenOf(id, Number(revision)))];
  if (given.length !== signed.length || !timingSafeEqual(given, signed)) throw unknown;

  const quote = await loadQuote({ id });
  const workspace = isServed(quote.workspaceId) && (await findWorkspace(quote.workspaceId));
  if (!workspace) throw unknown;
  if (quote.revision !== Number(revision))
    throw new ProblemError(
      "gone",
      `${quote.number} has changed since this link was made. Ask for a new one.`,
    );
  return { quote, settings: workspace.settings };
}
