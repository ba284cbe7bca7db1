"use client";

import { useState } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Tabs } from "@/components/ui/tabs";
import { useOrigin } from "@/components/ui/use-origin";
import { type Assistant, assistantsFor } from "./assistants";

function Steps({ name, isHosted, steps, code, origin }: Assistant & { origin: string }) {
  return (
    <div className="space-y-3">
      <ol className="list-decimal space-y-1.5 pl-5 marker:text-muted">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {code && <CodeBlock label={`For ${name}`} text={code} />}
      {isHosted && origin.startsWith("http:") && (
        <Notice tone="warning">
          {name} calls from its own servers, which cannot use this address. Give the desk a public HTTPS
          address first, and set PUBLIC_URL to it.
        </Notice>
      )}
    </div>
  );
}

export function AssistantPanel() {
  const origin = useOrigin();
  const url = `${origin}/api/mcp/quoting`;
  const assistants = assistantsFor(url);
  const [chosen, setChosen] = useState("Claude");
  const assistant = assistants.find(({ name }) => name === chosen);

  return (
    <Panel title="Your assistant" actions={<CopyButton text={url} label="Copy" />}>
      <div className="space-y-3 p-4">
        <p className="text-muted">
          Give it this address, and it quotes in your name over MCP. It signs in with OAuth, so there is no
          token to paste.
        </p>
        <CodeBlock label="The desk’s MCP address" text={url} />
        <Tabs
          label="Assistants"
          tabs={assistants.map(({ name }) => ({ value: name, label: name }))}
          value={chosen}
          onChange={setChosen}
        >
          {assistant && <Steps {...assistant} origin={origin} />}
        </Tabs>
      </div>
      <p className="border-t px-4 py-3 text-xs text-muted">
        Not tried in any of these five, whose menus may differ. The sign-in is tested with the official MCP
        client for TypeScript.
      </p>
    </Panel>
  );
}
