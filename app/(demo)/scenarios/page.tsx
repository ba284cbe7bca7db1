import { notFound } from "next/navigation";
import { connection } from "next/server";
import { ScenarioGallery } from "@/components/demo/scenarios/scenario-gallery";
import { SiteHeader } from "@/components/demo/site/headings";
import { config } from "@/lib/config/config";
import { hasOwnBusiness } from "@/lib/simulators/business/stored";
import { viewedWorkspace } from "../viewed-workspace";

export const metadata = { title: "Scenarios" };

const LEADS = {
  demo: "Each starts a real quote and makes one point. It ends the same way every time, whatever you ran or imported before.",
  own: "This one runs on your own goods. The others have the demo’s goods and customers, so open this page in a private window to see them.",
};

export default async function ScenariosPage() {
  await connection();
  if (config.signIn) notFound();
  const workspace = await viewedWorkspace();
  const isOwnBusiness = workspace !== null && hasOwnBusiness(workspace);
  return (
    <>
      <SiteHeader title="Scenarios" lead={isOwnBusiness ? LEADS.own : LEADS.demo} />
      <ScenarioGallery isOwnBusiness={isOwnBusiness} />
    </>
  );
}
