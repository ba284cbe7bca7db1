import { rmSync } from "node:fs";
import { Agent, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { awaitedLater } from "../support/awaited-later";
import { clusterFolder, hasCluster } from "../support/cluster";
import { runClusterCommand } from "../support/cluster-command";
import { apiClient, openDesk } from "../support/desk";
import {
  artifactsIn,
  collect,
  connectAs,
  LINES,
  message,
  newBuyer,
  SLOW_LINE,
  stateOf,
  type StreamEvent,
} from "../support/pricing-client";
import { childrenOf } from "../support/processes";
import { sample } from "../support/samples";

const isStatus = (status) => (event) => event.type === "status" && event.status === status;
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

describe.skipIf(!hasCluster)("npm run cluster", () => {
  let cluster: Awaited<ReturnType<typeof runClusterCommand>>;
  let folder: string;

  beforeAll(async () => {
    folder = clusterFolder();
    cluster = await runClusterCommand(folder);
  });
  afterAll(async () => {
    cluster?.process.kill();
    await cluster?.exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });

  const servedBy = async () =>
    (await apiClient(cluster.url).send("GET", "/api/health")).headers.get("x-replica");

  test("requests alternate between the replicas", async () => {
    let names = "";
    for (let count = 0; count < 10; count++) names += await servedBy();
    expect(["ababababab", "bababababa"]).toContain(names);
  });

  test("a quote that starts on one replica is watched on the other, and both serve its calls", async () => {
    const desk = await openDesk({ url: cluster.url });
    const [a, b] = ["a", "b"].map((name) => cluster.replica(name).url);
    const { id } = await apiClient(a, desk.token).post("/api/quotes", sample("shutdown-order"));
    const stream = await apiClient(b, desk.token).fetchRaw("GET", `/api/quotes/${id}/events`);
    const quote = await desk.act(await desk.sendToBuyer({ id }), "record-order");
    expect(quote.status).toBe("ordered");

    let text = "";
    for await (const chunk of stream.body!.pipeThrough(new TextDecoderStream()))
      if ((text += chunk).includes('"type":"status","status":"ordered"')) break;
    const events = await desk.events(quote, isStatus("ordered"));
    expect(text.match(/^id: \d+$/gm)).toEqual(events.map((_, index) => `id: ${index + 1}`));
    const calls = events.filter(({ type }) => type === "mcp.call");
    expect(new Set(calls.map(({ replica }) => replica))).toEqual(new Set(["a", "b"]));
  });

  describe.concurrent("behind nginx", () => {
    // A stream that was held back would deliver nothing here, as it neither ends nor fills a buffer.
    test.for(["nginx", "a replica"])(
      "with gzip accepted, %s passes on each event before the next happens",
      async (via) => {
        const desk = await openDesk({ url: via === "nginx" ? cluster.url : cluster.replica("a").url });
        const quote = await desk.quote(sample("in-stock"));
        const seen = (await desk.eventsOf(quote)).length;
        const headers = { "Accept-Encoding": "gzip", "Last-Event-ID": String(seen) };
        const response = await desk.fetchRaw("GET", `/api/quotes/${quote.id}/events`, undefined, headers);
        expect(response.headers.get("content-encoding")).toBeNull();

        const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
        let text = "";
        for (const action of ["release-hold", "renew-hold", "release-hold"]) {
          const { version } = await desk.act(quote, action);
          while (!text.includes(`"version":${version},`))
            text += (await reader.read()).value ?? expect.unreachable();
        }
        await reader.cancel();
      },
    );

    test("the card names nginx, and a client that knows nothing else gets an award", async () => {
      const buyer = await newBuyer(cluster.url);
      for (const name of ["a", "b"]) {
        const card = await apiClient(cluster.replica(name).url).get("/.well-known/agent-card.json");
        expect(new Set(JSON.stringify(card).match(/http:\/\/127[\d.:]+/g))).toEqual(new Set([cluster.url]));
      }
      expect(stateOf(await buyer.send({ lines: LINES }))).toBe("COMPLETED");
    });

    test("a silent tool outlasts nginx's idle timeout of 6 s", async () => {
      const desk = await openDesk({ url: cluster.url });
      const slow = { system: "tarn", kind: "slow", tool: "check_availability", delayMs: 7500 };
      await desk.send("PUT", "/api/demo/faults", { faults: [slow] });
      const { call, replyTypes } = await (await connectAs(cluster.url, desk.token)).supplier("tarn");
      expect((await call("check_availability", { lines: LINES })).items).toHaveLength(LINES.length);
      expect(replyTypes.at(-1)).toBe("text/event-stream");
    });

    test("so does one whose client takes only JSON", async () => {
      const desk = await openDesk({ url: cluster.url });
      await desk.send("PUT", "/api/demo/faults", {
        faults: [{ system: "netsuite", kind: "slow", times: 1, delayMs: 7500 }],
      });
      const params = { name: "request_quote", arguments: { key: "k", text: "3 x PTS-50", waitSeconds: 30 } };
      const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
      const headers = { Accept: "application/json", "Content-Type": "application/json" };
      const { result } = await desk.post("/api/mcp/quoting", call, headers);
      expect(result.structuredContent.status).toBe("ready");
    });

    test("a replica keeps a pooled connection past Node's usual 5 idle seconds", async () => {
      // Without a timeout of its own, this agent keeps a socket as nginx does: until the server closes it.
      const agent = new Agent({ keepAlive: true });
      const isReused = () =>
        new Promise((resolve, reject) => {
          const request = get(`${cluster.replica("b").url}/api/health`, { agent }, (response) =>
            response.resume().on("end", () => resolve(request.reusedSocket)),
          ).on("error", reject);
        });
      expect(await isReused()).toBe(false);
      await sleep(7000);
      expect(await isReused()).toBe(true);
      agent.destroy();
    });
  });

  test("100 dropped streams leave the logs clean, and every task finishes", async () => {
    const logged = cluster.logs().length;
    const buyer = await newBuyer(cluster.url, "demo");
    const ids = await times(5, async () => {
      const request = message({ lines: LINES, rounds: 0 });
      const snapshots = await times(20, async () => {
        const leave = new AbortController();
        const { value } = await buyer.agent.sendMessageStream(request, { signal: leave.signal }).next();
        leave.abort();
        return value!.payload!.value;
      });
      return (snapshots[0] as any).id;
    });
    for (const id of ids as string[])
      await expect.poll(async () => stateOf(await buyer.get(id))).toBe("COMPLETED");
    expect(cluster.logs().slice(logged)).toBe("");
  });

  test("a snapshot and its tail, from whichever replica, add up to the task's artifacts", async () => {
    const buyer = await newBuyer(cluster.url);
    const request = message({ lines: LINES });
    const streams = await times(8, async (_, index) => {
      await sleep(index * 40);
      return artifactsIn(await collect(buyer.agent.sendMessageStream(request)));
    });
    const { artifacts } = await buyer.get((await buyer.list()).tasks[0]!.id);
    expect(artifacts.at(-1)!.artifactId).toBe("award");
    for (const stream of streams) expect(stream).toEqual(artifacts);
  });

  test("a cancel that races completion has one winner, and every view agrees", async () => {
    // nginx deals the stream and the cancel to different replicas about every other time.
    const buyer = await newBuyer(cluster.url);
    for (let delay = 0; delay < 60; delay += 5) {
      const events: StreamEvent[] = [];
      let cancel;
      for await (const { payload } of buyer.agent.sendMessageStream(
        message({ lines: [SLOW_LINE], rounds: 0 }),
      )) {
        events.push(payload!);
        const { taskId, artifact }: any = payload!.value;
        if (!JSON.stringify(artifact ?? "").includes("take_firm_offer")) continue;
        cancel = sleep(delay)
          .then(() => buyer.cancel(taskId))
          .then(stateOf, () => "COMPLETED");
      }
      const ending: any = events.at(-1)!.value;
      const winner = await cancel;
      const task = await buyer.get(ending.taskId);
      expect([stateOf(ending), stateOf(task)]).toEqual([winner, winner]);
      expect(task.artifacts).toEqual(artifactsIn(events));
      expect(task.artifacts.at(-1)!.artifactId === "award").toBe(winner === "COMPLETED");
    }
  });

  test("SIGTERM drains a replica: its streams end, its work moves, and no request fails", async () => {
    const [desk, { pid, url }] = [await openDesk({ url: cluster.url }), cluster.replica("a")];
    const slowDesk = await openDesk({ url: cluster.url, pace: "demo" });
    const quotes: any[] = await times(4, () => slowDesk.start(sample("split-award")));
    await slowDesk.events(quotes[0], ({ name }) => name === "round-0");
    const stream = await apiClient(url, slowDesk.token).fetchRaw("GET", `/api/quotes/${quotes[0].id}/events`);

    const statuses = new Set();
    const isGone = () => cluster.logs().includes("Replica a stopped");
    // nginx sends a write only once, so any that a closing replica dropped would show.
    const keepWriting = async () => {
      while (!isGone()) {
        statuses.add((await desk.send("PATCH", "/api/workspace", { pace: "instant" })).status);
        await sleep(10);
      }
    };
    const traffic = awaitedLater(times(4, keepWriting));
    await expect.poll(() => statuses.size).toBeGreaterThan(0);
    process.kill(pid, "SIGTERM");

    expect(await stream.text()).toContain("round-0");
    await slowDesk.patch("/api/workspace", { pace: "instant" });
    await traffic;
    expect(statuses).toEqual(new Set([200]));
    expect(cluster.logs()).toContain("Replica a stopped (drained)");
    for (const { id } of quotes) {
      const [negotiation] = (await slowDesk.settled(id)).negotiations;
      expect(negotiation).toMatchObject({ status: "completed", award: { missing: [] } });
    }
    await expect.poll(servedBy).toBe("a");
  });

  test("Ctrl-C stops every part", async () => {
    const parts = childrenOf(cluster.process.pid).filter(({ command }) =>
      /next|nginx|postgres/.test(command),
    );
    expect(parts).toHaveLength(4);
    process.kill(-cluster.process.pid!, "SIGINT");
    expect(await cluster.exited).toBe(0);
    for (const { pid } of parts) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });
});
