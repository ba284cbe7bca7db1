"use client";

import Link from "next/link";
import { CodeBlock } from "@/components/ui/code-block";
import { Panel } from "@/components/ui/panel";
import { useOrigin } from "@/components/ui/use-origin";
import { CARD_PATH } from "./queries";

const SALES_PATH = "/api/a2a/sales";

export function CustomerAgentPanel() {
  const origin = useOrigin();
  const card = (
    <a href={SALES_PATH + CARD_PATH} className="link text-xs text-muted">
      Agent card
    </a>
  );
  return (
    <Panel title="A customer’s agent" actions={card}>
      <div className="space-y-3 p-4">
        <p className="text-muted">
          A customer’s purchasing agent can ask for a quote, counter and order over A2A. It sees what the
          buyer’s page shows, and never a cost, a supplier or another customer.
        </p>
        <CodeBlock label="The desk’s A2A address" text={origin + SALES_PATH} />
        <p className="text-muted">
          Give them this address, and a token for that customer from{" "}
          <Link href="/settings" className="link">
            Settings
          </Link>
          .
        </p>
      </div>
    </Panel>
  );
}
