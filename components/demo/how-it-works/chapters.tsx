import Link from "next/link";
import { readExcerpt } from "@/lib/demo/source-excerpt";
import { SiteSection } from "../site/headings";
import { Comparison } from "./comparison";
import { CallWithHandle, FirstMessage, TaskLife, ToolCall } from "./exchanges";
import { Exhibit } from "./exhibit";

export async function McpAgainstA2a() {
  return (
    <SiteSection
      title="MCP against A2A"
      lead="MCP is for a call that returns. A2A is for work that is handed over, takes a while and may ask a question. An agent that is reached over A2A uses MCP for its own tools."
    >
      <Comparison
        sides={["MCP", "A2A"]}
        rows={[
          ["You ask", "“Price these lines.”", "“Get the best deal on this basket.”"],
          ["Who picks the steps", "The caller", "The agent that is called"],
          ["You find it by", "A list of tools, each with a schema", "An agent card, with its skills"],
          ["You get back", "A result", "A task, with states and artifacts"],
          [
            "If the line drops",
            "The call is cancelled. Send it again.",
            "The task goes on. Subscribe again.",
          ],
        ]}
      />
      <Exhibit
        title="An MCP call is one POST"
        exchange={<ToolCall />}
        source={await readExcerpt("agents/quoting/steps/price.ts", "erpTools.priceLines")}
      >
        <p>
          The quoting agent asks NetSuite for every line’s price at once. No handshake comes first: the
          request carries its own token and protocol version.
        </p>
        <p>
          The <code>Mcp-Name</code> header names the tool, so a proxy can route or refuse a call without
          reading its body.
        </p>
      </Exhibit>
      <Exhibit
        title="An A2A message starts a task"
        exchange={<FirstMessage />}
        source={await readExcerpt("lib/platform/a2a/open-stream.ts", "agent.send(")}
      >
        <p>
          Stock is short, so the quoting agent sends the pricing agent a basket and a date. It does not say
          how to bargain.
        </p>
        <p>The reply is a stream of server-sent events: first the task, then each change to it.</p>
      </Exhibit>
    </SiteSection>
  );
}

export async function HandlesAgainstSessions() {
  return (
    <SiteSection
      title="Handles against sessions"
      lead="MCP has had no sessions since its revision of 2026-07-28, yet bargaining needs a memory. So the supplier gives the negotiation a name, a handle, and each later call passes it as an argument."
    >
      <Comparison
        sides={["A session", "A handle"]}
        rows={[
          ["Names", "A client’s whole conversation", "One thing, such as a negotiation"],
          ["Travels in", "The transport", "A tool’s arguments"],
          ["Its state is", "Commonly in one server’s memory", "Here, a row in the database"],
          ["The next call goes to", "That server, unless they share a store", "Any replica"],
          ["After a restart", "Commonly lost, so the client starts over", "The next round goes ahead"],
        ]}
      />
      <Exhibit
        title="A bid names its negotiation"
        exchange={<CallWithHandle />}
        source={await readExcerpt("agents/pricing/steps/bargain.ts", "supplierTools.counter")}
      >
        <p>
          <code>open_negotiation</code> returned the handle that this request passes as{" "}
          <code>negotiation</code>. It also names its <code>round</code>, so a bid that is sent twice gets the
          same answer.
        </p>
        <p>
          A handle is no credential. The supplier checks its owner on every call, and treats another caller’s
          as one that does not exist.
        </p>
        <p>
          <Link href="/lab" prefetch={false} className="text-ink link">
            The lab
          </Link>{" "}
          shows what becomes of a session behind a load balancer.
        </p>
      </Exhibit>
    </SiteSection>
  );
}

export async function LifeOfATask() {
  return (
    <SiteSection
      title="The life of a task"
      lead="A task works, may pause for input, and ends as completed, failed, canceled or rejected. It outlives any connection to it."
    >
      <Exhibit
        title="An answer resumes the same task"
        exchange={<TaskLife />}
        source={await readExcerpt("agents/pricing/steps/ask-about-date.ts", "task.status = questionStatus(")}
      >
        <p>
          No supplier can deliver by tomorrow, so the task stops at <code>INPUT_REQUIRED</code> and its stream
          closes. While it waits it holds no worker, socket or timer.
        </p>
        <p>
          Your answer is a new message with the same <code>taskId</code>.
        </p>
        <p>
          A late subscriber gets the task as it stands, with no replay of earlier states. So each round’s
          offers are an artifact, which stays on the task.
        </p>
      </Exhibit>
    </SiteSection>
  );
}

export function AskingAndWaiting() {
  return (
    <SiteSection
      title="Asking and waiting"
      lead="Both protocols can stop for input, and both have tasks. In MCP a question ends the call, and tasks are an optional extension. In A2A a question is a state of the task. This desk asks an assistant’s user with MCP’s input_required. It uses no MCP task: a quote outlives many calls, so its handle does that job."
    >
      <Comparison
        sides={["An MCP call", "An MCP task", "An A2A task"]}
        rows={[
          ["Is", "Core", "An extension that both sides declare", "Core"],
          [
            "Asks by",
            "Ending with an input_required result",
            "Going to input_required",
            "Going to INPUT_REQUIRED",
          ],
          [
            "A question is",
            "A form with a flat schema, or a URL",
            "The same",
            "A message of text, data or files",
          ],
          [
            "You answer with",
            "The same call again, with your replies",
            "tasks/update",
            "A message with the task’s id",
          ],
          [
            "Its state is",
            "With you, as an opaque requestState",
            "On the server, for a stated time",
            "With the agent",
          ],
          [
            "You follow it by",
            "Progress on the open call",
            "Polling, or notifications",
            "Polling, a stream or a webhook",
          ],
          ["It yields", "One result", "One result, at the end", "Artifacts, as it goes"],
        ]}
      />
    </SiteSection>
  );
}
