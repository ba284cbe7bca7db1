import { requote } from "@/agents/quoting/commands/requote";
import { deskRoute } from "@/lib/server/route";
import { accepted, idempotencyKeyOf } from "../../quote-routes";

export const POST = deskRoute<{ id: string }>(async ({ request, params: { id }, caller }) =>
  accepted(await requote({ caller, id }, idempotencyKeyOf(request))),
);
