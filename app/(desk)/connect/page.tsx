import type { Metadata } from "next";
import { AssistantPanel } from "@/components/connect/assistant-panel";
import { ConnectedApps } from "@/components/connect/connected-apps";
import { CustomerAgentPanel } from "@/components/connect/customer-agent-panel";
import { Endpoints } from "@/components/connect/endpoints";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Connect" };

export default function ConnectPage() {
  return (
    <>
      <PageHeader
        title="Connect"
        description="Let your assistant, a customer’s agent or your own code work with this desk."
      />
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <AssistantPanel />
        <div className="min-w-0 space-y-4">
          <ConnectedApps />
          <CustomerAgentPanel />
        </div>
      </div>
      <h2 className="mt-10 text-lg font-semibold tracking-tight">Your own code</h2>
      <p className="mt-1 mb-2 text-muted">
        Call any endpoint with a bearer token. These are the tools and the card as they answered just now.
      </p>
      <Endpoints />
    </>
  );
}
