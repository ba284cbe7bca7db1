import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openDatabase } from "@/lib/platform/db/embedded/open";
import { setUpBusiness } from "../support/business";
import { deskAt, fileForm, openDesk } from "../support/desk";
import { setFaults } from "../support/ordering";
import { picture } from "../support/picture";
import { quoteToOrder } from "../support/second-copy";
import { newDataFolder, startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";

const dataDir = newDataFolder();
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

async function withServer(env, work) {
  const server = await startServer({ dataDir, env });
  try {
    await work(server.url);
  } finally {
    await server.stop();
  }
}

async function withDatabase(work) {
  const database = await openDatabase(join(dataDir, "postgres"));
  try {
    return await work(async (sql, ...values) => (await database.query(sql, values)).rows);
  } finally {
    await database.close();
  }
}

/** Every row of every table, jobs included, as text. */
const everyTable = async (query): Promise<Record<string, string[]>> => {
  const tables = await query(`SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname = 'public' OR (schemaname, tablename) = ('pgboss', 'job')`);
  const rowsOf = async (name) => (await query(`SELECT t::text FROM ${name} t`)).map(({ t }) => t);
  return Object.fromEntries(await Promise.all(tables.map(async ({ name }) => [name, await rowsOf(name)])));
};

/** Leaves a row in every table that a visitor can reach. */
async function fillWorkspace(url) {
  const desk = await openShop({ url });
  await desk.send("PUT", "/api/branding/logo", fileForm("logo.png", await picture(9, 9).png().toBuffer()));
  const customer = await desk.post("/api/customers", { name: "Acme", priceLevel: "Trade", terms: "Net 30" });
  await desk.post(`/api/customers/${customer.id}/tokens`);
  await desk.toReady(await desk.start({ text: "10 cases of leather work glove", customerId: customer.id }));
  await quoteToOrder(desk, "20 x MOTOR");
  await setFaults(desk, { system: "tarn", kind: "fail" });
  await desk.patch("/api/workspace", { taxPercent: 5 });
  await setUpBusiness(desk, {
    customers: "Customer\nBirch Ltd\n",
    suppliers: [{ name: "Ash", prices: "SKU,Price\nMOTOR,99.00\n" }],
  });
  // Where the demo has not been removed, this stores a presenter's place.
  await desk.fetchRaw("GET", "/api/demo/walkthrough");
  return desk;
}

test("erasing leaves no row of a workspace, and retention takes only those of visitors who stayed away", async () => {
  let erased, stale, returning;
  await withServer({}, async (url) => {
    [erased, stale, returning] = await Promise.all([
      fillWorkspace(url),
      fillWorkspace(url),
      openDesk({ url }),
    ]);
    expect((await erased.send("DELETE", "/api/workspace")).body).toEqual({ erased: true });
    expect((await erased.send("GET", "/api/quotes")).status).toBe(401);
    expect((await stale.get("/api/quotes")).quotes).toHaveLength(2);
  });

  const before = await withDatabase(async (query) => {
    const tables = await everyTable(query);
    await query(`INSERT INTO workspace (id, pace, settings) VALUES ('team', 'demo', '{}')`);
    await query(`UPDATE workspace SET "usedAt" = now() - interval '31 days'`);
    await query(
      `UPDATE workspace SET "usedAt" = now() - interval '29 days' WHERE id = $1`,
      returning.workspaceId,
    );
    // As a simulator writes when it was serving a call during the erasure.
    await query(`INSERT INTO demo_catalog_pointer ("workspaceId") VALUES ($1)`, erased.workspaceId);
    return tables;
  });
  expect(JSON.stringify(before)).not.toContain(erased.workspaceId);
  const unused = Object.keys(before).filter((name) => before[name].length === 0);
  expect(unused.filter((name) => !/auth_|api_token|model_|\.run$/.test(name))).toEqual([]);

  await withServer({ WORKSPACE_RETENTION_DAYS: "30" }, async (url) => {
    const statusOf = async ({ token }) => (await deskAt(url, token).send("GET", "/api/quotes")).status;
    // Asking after the stale workspace with its token would count as a visit.
    const link = `${url}/api/offers/${/\(([\w-]+),/.exec(before["public.offer"][0])![1]}`;
    await expect.poll(async () => (await fetch(link)).status).toBe(404);
    expect([await statusOf(stale), await statusOf(returning)]).toEqual([401, 200]);
  });

  await withDatabase(async (query) => {
    const left = Object.entries(await everyTable(query)).filter(([, rows]) => rows.length > 0);
    const counts = Object.fromEntries(left.map(([name, rows]) => [name.replace("public.", ""), rows.length]));
    expect(counts).toEqual({
      _prisma_migrations: expect.any(Number),
      secret: expect.any(Number),
      demo_catalog_version: 1,
      demo_item: before["public.demo_item"].filter((row) => !row.startsWith("(import-")).length,
      // The count of new workspaces from this address.
      rate_window: 1,
      workspace: 2,
    });
    const usedToday = await query(`SELECT id FROM workspace WHERE "usedAt" > now() - interval '1 day'`);
    expect(usedToday).toEqual([{ id: returning.workspaceId }]);
  });
});
