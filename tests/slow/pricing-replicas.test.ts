import { Role } from "@a2a-js/sdk";
import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openBusiness, PLUMBING } from "../support/business";
import { deskAt, fileForm } from "../support/desk";
import { hasPostgres, startPostgres } from "../support/postgres";
import {
  artifactsIn,
  callsOf,
  collect,
  connectAs,
  inDays,
  LINES,
  newBuyer,
  SLOW_LINE,
  stateOf,
} from "../support/pricing-client";
import { startServer, type TestServer } from "../support/server";

const late = () => ({ lines: [SLOW_LINE], needBy: inDays(5), rounds: 0 });

describe.skipIf(!hasPostgres)("the pricing agent on two replicas", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let database: Client;
  const servers: TestServer[] = [];

  beforeAll(async () => {
    postgres = await startPostgres();
    for (const _ of [1, 2])
      servers.push(
        await startServer({ env: { DATABASE_URL: postgres.url }, expectedErrors: /no_round_one/ }),
      );
    database = new Client(postgres.url);
    await database.connect();
  });

  afterAll(async () => {
    await Promise.all([database.end(), ...servers.map((server) => server.stop())]);
    await postgres.stop();
  });

  async function buyerOnBoth(pace?: string) {
    const one = await newBuyer(servers[0]!.url, pace);
    return [one, await connectAs(servers[1]!.url, one.token)] as const;
  }

  test("a task that starts on one is followed on the other", async () => {
    const [one, other] = await buyerOnBoth("demo");
    const { id } = await one.send({ lines: LINES, rounds: 1 }, {}, { returnImmediately: true });
    const events = await collect(other.subscribe(id));
    const task = await one.get(id);
    expect([stateOf(task), artifactsIn(events)]).toEqual(["COMPLETED", task.artifacts]);
    expect(callsOf(task)[0]).toMatchObject({ tool: "check_availability", transport: "sse" });
  });

  test("a business that is set up on both at once is whole, and quotes on either", async () => {
    const one = await openBusiness(
      { warehouses: PLUMBING.warehouses, catalog: PLUMBING.catalog },
      { url: servers[0]!.url },
    );
    const other = deskAt(servers[1]!.url, one.token);
    const customers = fileForm("customers.csv", PLUMBING.customers);
    await Promise.all([
      ...[one, other].map((desk) => desk.post("/api/business/customers", customers)),
      one.patch("/api/business", { warehouses: ["Dundas"] }),
      other.patch("/api/business", { suppliers: [{ name: "Laurentide Heating" }] }),
    ]);
    expect((await other.get("/api/customers")).customers).toHaveLength(3);
    expect((await one.quote({ text: "9 x WH-40E", customerId: "4411" })).lines).toMatchObject([
      { held: [{ warehouse: "Dundas" }], fills: [{ name: "Laurentide Heating" }] },
    ]);
  });

  test("a message sent to both makes one task", async () => {
    const replicas = await buyerOnBoth();
    for (let count = 0; count < 10; count++) {
      const [one, other] = await Promise.all(
        replicas.map(({ send }) => send("hello", { messageId: `m${count}` })),
      );
      expect(other).toEqual(one);
    }
    expect((await replicas[0].list()).totalSize).toBe(10);
  });

  test("of two answers at once, one is taken", async () => {
    const [one, other] = await buyerOnBoth();
    for (let count = 0; count < 5; count++) {
      const { id: taskId } = await one.send(late());
      const results = await Promise.allSettled([
        one.send("accept_later_date", { taskId }),
        other.send("in_time_only", { taskId }),
      ]);
      expect(results.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
      expect((await one.get(taskId)).history.filter(({ role }) => role === Role.ROLE_USER)).toHaveLength(2);
    }
  });

  test("two orders for the last of the stock: one is placed", async () => {
    const suppliers = await Promise.all((await buyerOnBoth()).map((replica) => replica.supplier("tarn")));
    const { negotiation, lines } = await suppliers[0]!.call("open_negotiation", { key: "k", lines: LINES });
    for (const { sku, stock } of lines) {
      const request = { negotiation, lines: [{ sku, quantity: stock }] };
      const offers = await Promise.all(
        suppliers.map(({ call }, index) => call("take_firm_offer", { key: sku + index, ...request })),
      );
      const orders = offers.map(({ offer }, index) =>
        suppliers[index]!.call("place_order", { key: offer, offer, reference: "Q-1" }),
      );
      const results = await Promise.all(
        orders.map((order) =>
          order.then(
            () => "placed",
            ({ message: cause }) => cause.split(":")[0],
          ),
        ),
      );
      expect(new Set(results)).toEqual(new Set(["out_of_stock", "placed"]));
    }
  });

  test("a step that keeps throwing fails the task, which withdraws from every supplier", async () => {
    const [buyer] = await buyerOnBoth();
    await database.query(
      `ALTER TABLE event ADD CONSTRAINT no_round_one CHECK (data NOT LIKE '%"artifactId":"round-1"%') NOT VALID`,
    );
    const task = await buyer.send({ lines: LINES });
    await database.query("ALTER TABLE event DROP CONSTRAINT no_round_one");
    expect(stateOf(task)).toBe("FAILED");
    expect(JSON.stringify(task)).not.toContain("no_round_one");

    const sql = `SELECT withdrawn FROM demo_supplier_negotiation WHERE "workspaceId" = $1`;
    await expect
      .poll(async () => (await database.query(sql, [buyer.workspaceId])).rows.map((row) => row.withdrawn))
      .toEqual([true, true, true]);
  });
});
