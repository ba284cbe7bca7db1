import type { z } from "zod";
import { API_AUDIENCE, mintToken, SCOPES } from "@/lib/accounts/tokens";
import { config } from "@/lib/config/config";
import { Quote } from "@/lib/contracts/quote";
import type { Role } from "@/lib/contracts/status";
import { Problem } from "@/lib/platform/http/check-input";
import { ProblemError } from "@/lib/platform/http/errors";

/** The desk said no, as it would to a person. */
export class Refusal extends ProblemError {}

/** The public REST API over HTTP, as one person in the story. The buyer's token only shows that no visitor typed this. */
export function deskApi(workspaceId: string, person: Role | "buyer") {
  async function authorization(): Promise<Record<string, string>> {
    const grant = {
      workspaceId,
      role: person === "buyer" ? "rep" : person,
      audiences: [API_AUDIENCE],
      scopes: SCOPES,
      lifetimeSeconds: 60,
    };
    return { Authorization: `Bearer ${await mintToken(grant)}` };
  }

  async function call(path: string, body?: object, method = body ? "POST" : "GET"): Promise<unknown> {
    const response = await fetch(config.internalUrl + path, {
      method,
      headers: await authorization(),
      body: body && JSON.stringify(body),
      cache: "no-store",
    });
    const reply: unknown = await response.json();
    if (response.ok) return reply;
    const { status, detail } = Problem.parse(reply);
    throw status < 500
      ? new Refusal("unprocessable", detail)
      : new ProblemError("system_unavailable", detail);
  }

  const get = async <Reply>(path: string, schema: z.ZodType<Reply>) => schema.parse(await call(path));
  const patch = (path: string, body: object) => call(path, body, "PATCH");
  return { get, post: call, patch, quote: (id: string) => get(`/api/quotes/${id}`, Quote) };
}
