import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "vitest";
import { type Place, walkthroughView } from "@/lib/demo/walkthrough/place";
import { readMigrations } from "@/lib/platform/db/migrate";

const RELEASED_STEPS = "request unclear stock bargain award approval estimate offer order floors close".split(
  " ",
);

test("a walkthrough that was stored before the counter's steps opens at the same step", async () => {
  const [created, changed] = readMigrations().filter(({ sql }) => sql.includes('TABLE "demo_walkthrough"'));
  const database = await PGlite.create();
  await database.exec(/CREATE TABLE "demo_walkthrough"[^;]+/.exec(created.sql)![0]);
  await database.exec(`
    INSERT INTO demo_walkthrough ("workspaceId", run, step, reached)
    SELECT step, 'run', step, least(step + 1, 10) FROM generate_series(0, 10) AS step`);
  await database.exec(changed.sql);
  const { rows } = await database.query<Place>("SELECT * FROM demo_walkthrough ORDER BY step");
  await database.close();

  expect(rows.map(walkthroughView)).toMatchObject(
    RELEASED_STEPS.map((step, position) => ({ step, reached: RELEASED_STEPS[position + 1] ?? step })),
  );
});
