import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { hasPostgres, startPostgres } from "../support/postgres";
import { startServer, type TestServer } from "../support/server";
import { heldQuantities, holdOf, openSimulators, orderOf } from "../support/simulators";

/** 10 in stock. */
const VALVE = "BV-1-316";

const atOnce = <Result>(count: number, run: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));

// The embedded database runs transactions one after another, which would hide a missing lock.
describe.skipIf(!hasPostgres)("NetSuite on PostgreSQL", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let server: TestServer;

  beforeAll(async () => {
    postgres = await startPostgres();
    server = await startServer({ env: { DATABASE_URL: postgres.url } });
  });
  afterAll(async () => {
    await server?.stop();
    await postgres?.stop();
  });

  it("gives the last unit to exactly one of many holds", { repeats: 2 }, async () => {
    const { erp } = await openSimulators(server.url);
    await erp(erpTools.setHolds, holdOf("earlier", VALVE, [9]));
    const replies = await atOnce(18, (index) => erp(erpTools.setHolds, holdOf(`q${index}`, VALVE, [1])));
    expect(replies.flatMap(heldQuantities).filter(Boolean)).toEqual([1]);
  });

  it("lets holds and orders together take no more than there is", async () => {
    const { erp } = await openSimulators(server.url);
    await atOnce<unknown>(18, (index) =>
      index % 2
        ? erp(erpTools.setHolds, holdOf(`q${index}`, VALVE, [3]))
        : erp(erpTools.upsertSalesOrder, orderOf(`q${index}`, VALVE, [3])),
    );
    const { held, committed } = (await erp(erpTools.listStock, { skus: [VALVE] })).items[0]!.locations[0]!;
    expect(held + committed).toBe(10);
  });

  it("makes one order of ten sent at once", async () => {
    const { erp } = await openSimulators(server.url);
    const replies = await atOnce(10, () => erp(erpTools.upsertSalesOrder, orderOf("q", VALVE, [2])));
    expect(new Set(replies.map(({ tranId }) => tranId))).toEqual(new Set(["SO-7001"]));
    expect((await erp(erpTools.listStock, { skus: [VALVE] })).items[0]?.locations[0]?.committed).toBe(2);
  });
});
