import { notFound } from "next/navigation";
import { connection } from "next/server";
import { ScenarioGallery } from "@/components/demo/scenarios/scenario-gallery";
import { SiteHeader } from "@/components/demo/site/headings";
import { config } from "@/lib/config/config";

export const metadata = { title: "Scenarios" };

export default async function ScenariosPage() {
  await connection();
  if (config.signIn) notFound();
  return (
    <>
      <SiteHeader
        title="Scenarios"
        lead="Each starts a real quote and makes one point. It ends the same way every time, whatever you ran or imported before."
      />
      <ScenarioGallery />
    </>
  );
}
