import { beforeAll, expect, test, vi } from "vitest";
import { scheduler } from "./scheduler";
import { sql, startProduct } from "./seams";
import { openWorld } from "./world";

beforeAll(() => {
  vi.stubEnv("STORE_ENABLED", "false");
  return startProduct(false);
});

test("with the store turned off, a quote is ordered without a call to it or a word of it", async () => {
  const { rep, buyer, random } = await openWorld(1);
  const { id } = await rep.post("/api/quotes", { text: "2 x MOTOR-2" });
  for (const action of ["send", "record-order", null]) {
    for (let job; scheduler.near().length > 0 && (job = scheduler.pick(random));) await scheduler.run(job);
    if (action) await rep.post(`/api/quotes/${id}/${action}`, {});
  }

  expect(await rep.get(`/api/quotes/${id}`)).toMatchObject({
    status: "ordered",
    notices: [],
    records: { estimate: "EST-5001", storeQuote: null },
  });
  const log = (await sql(`SELECT data FROM event WHERE "streamId" = $1`, id)).map(({ data }) => data).join();
  expect(log).toContain('"server":"netsuite"');
  expect(log).not.toMatch(/bigcommerce|B2B|the store/i);

  expect(await buyer.get("/api/session")).toMatchObject({ session: null, storeIsOff: true });
  for (const path of ["/api/servers", "/api/demo/faults/systems"])
    expect(JSON.stringify(await rep.get(path))).toSatisfy(
      (list) => /netsuite/.test(list) && !/bigcommerce/.test(list),
    );
});
