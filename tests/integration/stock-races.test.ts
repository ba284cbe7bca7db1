import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { hasPostgres, startPostgres } from "../support/postgres";
import { startServer, type TestServer } from "../support/server";
import { connect, heldQuantities, holdOf, openSimulators, orderOf } from "../support/simulators";

/** 10 in stock. */
const VALVE = "BV-1-316";

const atOnce = <Result>(count: number, run: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));

// The embedded database runs transactions one after another, which would hide a missing lock.
describe.skipIf(!hasPostgres)("NetSuite on PostgreSQL, with two replicas started together", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let replicas: TestServer[] = [];

  beforeAll(async () => {
    postgres = await startPostgres();
    replicas = await atOnce(2, () => startServer({ env: { DATABASE_URL: postgres.url } }));
  });
  afterAll(async () => {
    await Promise.all(replicas.map((replica) => replica.stop()));
    await postgres?.stop();
  });

  /** A new workspace, whose calls go to each replica in turn. */
  async function openErp() {
    const { erp, token } = await openSimulators(replicas[0]!.url);
    const clients = [erp, await connect(replicas[1]!.url, "netsuite", token)];
    let turn = 0;
    return ((tool, input) => clients[turn++ % 2]!(tool, input)) as typeof erp;
  }

  it("gives the last unit to exactly one of many holds", { repeats: 2 }, async () => {
    const erp = await openErp();
    await erp(erpTools.setHolds, holdOf("earlier", VALVE, [9]));
    const replies = await atOnce(18, (index) => erp(erpTools.setHolds, holdOf(`q${index}`, VALVE, [1])));
    expect(replies.flatMap(heldQuantities).filter(Boolean)).toEqual([1]);
  });

  it("lets holds and orders together take no more than there is", async () => {
    const erp = await openErp();
    await atOnce<unknown>(18, (index) =>
      index % 2
        ? erp(erpTools.setHolds, holdOf(`q${index}`, VALVE, [3]))
        : erp(erpTools.upsertSalesOrder, orderOf(`q${index}`, VALVE, [3])),
    );
    const { held, committed } = (await erp(erpTools.listStock, { skus: [VALVE] })).items[0]!.locations[0]!;
    expect(held + committed).toBe(10);
  });

  it("makes one order of ten sent at once", async () => {
    const erp = await openErp();
    const replies = await atOnce(10, () => erp(erpTools.upsertSalesOrder, orderOf("q", VALVE, [2])));
    expect(new Set(replies.map(({ tranId }) => tranId))).toEqual(new Set(["SO-7001"]));
    expect((await erp(erpTools.listStock, { skus: [VALVE] })).items[0]?.locations[0]?.committed).toBe(2);
  });
});
