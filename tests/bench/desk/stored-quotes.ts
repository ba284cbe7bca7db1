import { join } from "node:path";
import { openDatabase } from "@/lib/platform/db/embedded/open";
import { apiClient, openDesk } from "../../support/desk";
import { inStockRequest } from "../../support/sized-requests";
import { median, record } from "../measure";

/** Copies one real quote until its workspace has `count`. The embedded database opens only while the server is stopped. */
async function copyQuote(dataDir, id, count) {
  const database = await openDatabase(join(dataDir, "postgres"));
  await database.query(
    `INSERT INTO quote
     SELECT (jsonb_populate_record(quote, jsonb_build_object('id', id || '-' || copy, 'number', number + copy))).*
     FROM quote, generate_series(1, $2::int - 1) AS copy WHERE id = $1
     ON CONFLICT DO NOTHING`,
    [id, count],
  );
  await database.exec("VACUUM ANALYZE quote");
  await database.close();
}

export async function measureStoredQuotes(withServer, dataDir) {
  const { token, id } = await withServer(async ({ url }) => {
    const desk = await openDesk({ url });
    return { token: desk.token, id: (await desk.quote(inStockRequest(6))).id };
  });

  async function timesWith(count) {
    await copyQuote(dataDir, id, count);
    return withServer(async ({ url }) => {
      const api = apiClient(url, token);
      const list = () => api.get("/api/quotes");
      const page = () => api.get(`/api/quotes/${id}`);
      if ((await list()).quotes[0].number !== `Q-${1000 + count}`)
        throw new Error("The copies are not listed.");
      await median(() => list().then(page), 100);
      const results = await median(() => api.get("/api/insights"), 11);
      return { list: await median(list, 101), page: await median(page, 101), results };
    });
  }

  const [few, many] = [await timesWith(100), await timesWith(10_000)];
  record("results with 10,000 stored (ms)", 1000 * many.results);
  for (const view of ["list", "page"]) {
    record(`quote ${view} with 10,000 stored (ms)`, 1000 * many[view]);
    record(`quote ${view} with 10,000 stored, over 100`, many[view] / few[view], "≤ 2");
  }
}
