import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { connection } from "next/server";
import { FrontPage } from "@/components/demo/front/front-page";
import { findViewer } from "@/lib/accounts/auth";
import { config } from "@/lib/config/config";
import { resolveCatalog } from "@/lib/simulators/catalog-store";
import { demoCatalog } from "@/lib/simulators/data/demo-catalog";

export default async function HomePage() {
  await connection();
  if (config.signIn) redirect("/quotes");
  // Decided here, so that a workspace with a catalog of its own never shows the demo's e-mail, even for a moment.
  const viewer = await findViewer({ headers: await headers() });
  const hasOwnCatalog = viewer !== null && (await resolveCatalog(viewer.workspaceId)) !== demoCatalog().id;
  return <FrontPage hasOwnCatalog={hasOwnCatalog} />;
}
