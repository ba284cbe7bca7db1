// A customer's purchasing agent, on the official A2A SDK alone. It asks for a quote, answers questions, counters once,
// and orders if the total is within its budget. Run it again with the same PO number, and it carries on where it was.
//
//   CUSTOMER_TOKEN=qwc_… npx tsx examples/buyer-agent/buyer.ts PO-4471 500 "100 x hex bolt M12 x 50"
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { SendMessageRequest, type Task, TaskState } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory } from "@a2a-js/sdk/client";

const { CUSTOMER_TOKEN: token, DESK_URL: desk = "http://127.0.0.1:3000" } = process.env;
const [poNumber, budget, request] = process.argv.slice(2);
if (!token || !request || !(Number(budget) > 0)) {
  console.error("Usage: CUSTOMER_TOKEN=… [DESK_URL=…] buyer.ts PO_NUMBER BUDGET REQUEST");
  process.exit(2);
}

/** The part of a status message's data that this agent reads. */
type Standing = {
  problem?: string;
  questions?: { id: string; options: { id: string }[] }[];
  offer?: { id: string; total: string };
};

/** A desk can go down between a reply's headers and its body. */
async function whole(response: Response): Promise<Response> {
  if (!response.headers.get("content-type")?.startsWith("text/event-stream"))
    await response.clone().arrayBuffer();
  return response;
}

/** Sends the token, and waits out a desk that is down. Every message has a fixed id, so sending it again is safe. */
const patientFetch: typeof fetch = async (url, init) => {
  const headers = new Headers(init?.headers);
  headers.set("Authorization", `Bearer ${token}`);
  for (;;) {
    const response = await fetch(url, { ...init, headers })
      .then(whole)
      .catch(() => null);
    if (response && response.status < 500 && response.status !== 429) return response;
    console.log("The desk does not answer. Trying again.");
    await sleep(1000 * Number(response?.headers.get("retry-after") ?? 2));
  }
};

// oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- the SDK exports these options only as a type
const transports = [new JsonRpcTransportFactory({ fetchImpl: patientFetch })];
const seller = await new ClientFactory({ transports }).createFromUrl(`${desk}/api/a2a/sales/`);

async function send(messageId: string, part: object, taskId?: string): Promise<Task> {
  const message = { messageId, taskId, role: "ROLE_USER", parts: [part] };
  const reply = await seller.sendMessage(
    SendMessageRequest.fromJSON({ message, configuration: { returnImmediately: true } }),
  );
  if ("messageId" in reply) throw new Error("The seller started no task.");
  return reply;
}

/** The seller's turn may last for days, and a stream may break. Either way, the task itself says where things stand. */
async function waitForSeller({ id }: Task): Promise<Task> {
  try {
    for await (const { payload } of seller.resubscribeTask({ id, tenant: "" })) {
      const hasStatus = payload?.$case === "task" || payload?.$case === "statusUpdate";
      if (hasStatus && payload.value.status?.state !== TaskState.TASK_STATE_WORKING) break;
    }
  } catch {
    await sleep(1000);
  }
  return seller.getTask({ id, tenant: "" });
}

function decide(task: Task): object {
  const { problem, questions, offer }: Standing = task.status?.message?.parts[1]?.content?.value ?? {};
  // A real agent would look at its own records here. The seller lists its best guess first.
  if (questions && !problem) {
    const answers = questions.map(({ id, options }) => ({ questionId: id, optionId: options[0]?.id }));
    return { action: "answer", answers };
  }
  if (!offer) throw new Error(problem);
  const hasCountered = task.history.some(({ parts }) => parts[0]?.content?.value?.action === "counter");
  if (!hasCountered) return { action: "counter", offer: offer.id, discountPercent: 3 };
  return Number(offer.total) <= Number(budget)
    ? { action: "accept", offer: offer.id, poNumber }
    : { action: "decline", offer: offer.id, reason: "Over our budget" };
}

let task = await send(`request-${poNumber}`, { text: request });
for (;;) {
  const { state, message } = task.status ?? {};
  console.log(`Seller: ${String(message?.parts[0]?.content?.value).split("\n\nYou can send")[0]}`);
  if (state === TaskState.TASK_STATE_WORKING) task = await waitForSeller(task);
  else if (state === TaskState.TASK_STATE_INPUT_REQUIRED) {
    const data = decide(task);
    console.log(`Buyer: ${JSON.stringify(data)}`);
    task = await send(`after-${message?.messageId}`, { data }, task.id);
  } else break;
}

const pdf = task.artifacts.flatMap(({ parts }) => parts).findLast(({ content }) => content?.$case === "raw");
if (task.status?.state !== TaskState.TASK_STATE_COMPLETED) process.exitCode = 1;
else if (pdf?.content?.$case === "raw")
  await writeFile(`offer-${encodeURIComponent(poNumber ?? "")}.pdf`, pdf.content.value);
