import { FloorsQuery } from "@/lib/demo/suppliers/floors-contract";
import { readQuery } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";
import { revealFloors } from "./reveal-floors";

/** A desk route, so no token that an agent mints can read it. */
export const GET = deskRoute(({ request, caller }) =>
  revealFloors(caller.workspace.id, readQuery(request, FloorsQuery).taskId),
);
