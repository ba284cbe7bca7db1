import { useState } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Checkbox } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import type { WireExchange } from "@/lib/platform/wire/calls";
import type { Call } from "./calls";
import { CurlCommand } from "./curl-command";
import { indentBody } from "./format";
import { ReplyMessage, RequestMessage } from "./http-message";

const COLUMNS = "grid gap-x-4 gap-y-5 @2xl:grid-cols-2";

function Excerpt({ title, json }: { title: string; json: string }) {
  return (
    <div className="min-w-0 space-y-2 only:col-span-full">
      <p className="font-medium">{title}</p>
      <CodeBlock label={title} text={indentBody(json)} />
    </div>
  );
}

function Exchange({ call, exchange }: { call: Call; exchange: WireExchange }) {
  const [raw, setRaw] = useState(false);
  return (
    <div className="space-y-4">
      <div className={COLUMNS}>
        <RequestMessage call={call} exchange={exchange} raw={raw} />
        <ReplyMessage call={call} exchange={exchange} raw={raw} />
      </div>
      <CurlCommand call={call} exchange={exchange}>
        <Checkbox checked={raw} onCheckedChange={setRaw}>
          Raw bodies
        </Checkbox>
      </CurlCommand>
    </div>
  );
}

function Exchanges({ call }: { call: Call }) {
  const [chosen, choose] = useState(call.exchanges.length - 1);
  const exchange = call.exchanges[chosen];
  if (!exchange) return null;
  if (call.exchanges.length === 1) return <Exchange call={call} exchange={exchange} />;

  const tabs = call.exchanges.map(({ rpcMethod, method, response }, index) => ({
    value: String(index),
    label: `${index + 1}. ${rpcMethod ?? method} · ${response?.status ?? "no reply"}`,
  }));
  return (
    <Tabs
      label="HTTP requests"
      tabs={tabs}
      value={String(chosen)}
      onChange={(value) => choose(Number(value))}
    >
      <Exchange key={chosen} call={call} exchange={exchange} />
    </Tabs>
  );
}

export function CallDetail({ call }: { call: Call }) {
  const { event, error, exchanges } = call;
  return (
    <div className="@container space-y-3 text-xs">
      {error !== null && <Notice tone="danger">{error}</Notice>}
      {event.type === "model.call" && (
        <p className="text-muted">
          Tokens: {event.inputTokens?.toLocaleString("en") ?? "unknown"} in,{" "}
          {event.outputTokens?.toLocaleString("en") ?? "unknown"} out
        </p>
      )}
      {event.type === "a2a.event" && (
        <Excerpt
          title={
            event.caller === "buyer"
              ? `The task’s ${event.kind}`
              : `The task’s ${event.kind}, as ${event.method} brought it`
          }
          json={event.payload}
        />
      )}
      {/* A call that never reached the wire has no exchange, and nor has one that 0.1.0 logged. */}
      {event.type === "mcp.call" && exchanges.length === 0 && (
        <div className={COLUMNS}>
          <Excerpt title="Arguments" json={event.request} />
          {event.reply !== null && <Excerpt title="Result" json={event.reply} />}
        </div>
      )}
      <Exchanges call={call} />
    </div>
  );
}
