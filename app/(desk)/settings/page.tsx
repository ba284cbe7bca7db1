import type { Metadata } from "next";
import { SettingsScreen } from "@/components/settings/settings-screen";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Settings" };

export default function SettingsPage() {
  return (
    <div className="mx-auto max-w-5xl">
      <PageHeader
        title="Settings"
        description="These are your workspace’s own. A quote that has been sent stays as its buyer received it."
      />
      <SettingsScreen />
    </div>
  );
}
