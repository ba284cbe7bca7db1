import { redirect } from "next/navigation";
import { connection } from "next/server";
import { FrontPage } from "@/components/demo/front/front-page";
import { config } from "@/lib/config/config";
import { hasOwnBusiness } from "@/lib/simulators/business/stored";
import { resolveCatalog } from "@/lib/simulators/catalog-store";
import { demoCatalog } from "@/lib/simulators/data/demo-catalog";
import { viewedWorkspace } from "./viewed-workspace";

export default async function HomePage() {
  await connection();
  if (config.signIn) redirect("/quotes");
  // Decided here, so that a workspace with data of its own never shows the demo's e-mail, even for a moment.
  const workspace = await viewedWorkspace();
  if (!workspace) return <FrontPage hasOwnData={false} />;
  const hasOwnCatalog = (await resolveCatalog(workspace.id)) !== demoCatalog().id;
  return <FrontPage hasOwnData={hasOwnCatalog || hasOwnBusiness(workspace)} />;
}
