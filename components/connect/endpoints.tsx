"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useExampleLines } from "@/components/ui/add-ons";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Panel } from "@/components/ui/panel";
import { ErrorState, LoadingState } from "@/components/ui/states";
import { Tabs } from "@/components/ui/tabs";
import { useOrigin } from "@/components/ui/use-origin";
import { useIsOpenDemo } from "@/lib/queries/session";
import { AgentCard } from "./agent-card";
import { cardQuery, serversQuery } from "./queries";
import { a2aSnippets, mcpSnippets, type Snippet } from "./snippets";
import { TokenPanel } from "./token-panel";
import { ToolList } from "./tool-list";

/** No slug has a space. */
const AGENT_TAB = "the agent";

/** Without snippets, it says why there are none. */
function SnippetsPanel({ snippets }: { snippets: Snippet[] }) {
  const [client, setClient] = useState("");
  const snippet = snippets.find((candidate) => candidate.client === client) ?? snippets[0];

  return (
    <Panel title="Call it" actions={snippet && <CopyButton text={snippet.code} label="Copy" />}>
      {snippet ? (
        <div className="px-4 pb-4">
          <Tabs
            label="Clients"
            tabs={snippets.map((one) => ({ value: one.client, label: one.client }))}
            value={snippet.client}
            onChange={setClient}
          >
            <p className="mb-3 text-xs text-muted">{snippet.hint}</p>
            <CodeBlock label="Snippet" text={snippet.code} className="whitespace-pre!" />
          </Tabs>
        </div>
      ) : (
        <p className="p-4 text-muted">Only the agents call this one. Your tokens are not good there.</p>
      )}
    </Panel>
  );
}

export function Endpoints() {
  const servers = useQuery(serversQuery);
  const card = useQuery(cardQuery);
  const origin = useOrigin();
  const isOpenDemo = useIsOpenDemo();
  const lines = useExampleLines();
  const [tab, setTab] = useState<string>();
  const [token, setToken] = useState<string>();

  if (!servers.data || !card.data) {
    const error = servers.error ?? card.error;
    if (error)
      return <ErrorState error={error} onRetry={() => Promise.all([servers.refetch(), card.refetch()])} />;
    return <LoadingState label="Asking each server for its tools" />;
  }

  const chosen = tab ?? servers.data[0]?.slug ?? AGENT_TAB;
  const server = servers.data.find(({ slug }) => slug === chosen);
  const tabs = [
    ...servers.data.map(({ slug, name, tools }) => ({ value: slug, label: name, count: tools.length })),
    { value: AGENT_TAB, label: "Pricing agent (A2A)" },
  ];
  const agentSnippets = isOpenDemo ? a2aSnippets(card.data, origin, lines) : [];
  const serverSnippets = server?.path ? mcpSnippets(server, origin + server.path, token, lines) : [];

  return (
    <Tabs label="Endpoints" tabs={tabs} value={chosen} onChange={setTab}>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        {server ? <ToolList server={server} /> : <AgentCard card={card.data} />}
        <div className="min-w-0 space-y-4">
          <TokenPanel token={token} onChange={setToken} />
          <SnippetsPanel snippets={server ? serverSnippets : agentSnippets} />
        </div>
      </div>
    </Tabs>
  );
}
