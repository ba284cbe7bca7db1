import { describeCatalog, undoImport } from "@/lib/demo/catalog-import/current-catalog";
import { deskRoute } from "@/lib/server/route";

export const POST = deskRoute(async ({ caller }) => {
  await undoImport(caller.workspace.id);
  return describeCatalog(caller.workspace.id);
});
