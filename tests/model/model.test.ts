// MODEL_SEQUENCES=2000 npm run test:model     a long run
// MODEL_SEED=17 npm run test:model            one sequence again
import { beforeAll, expect, test } from "vitest";
import { hasPostgres } from "../support/postgres";
import { startProduct } from "./seams";
import { runSequence } from "./sequence";
import { SITUATIONS } from "./situations";

const SHORT_RUN = 5;
/** A run this long must reach every situation, and a shorter one half of them. */
const FULL_RUN = 150;
const { MODEL_SEED, MODEL_SEQUENCES } = process.env;
const count = Number(MODEL_SEQUENCES ?? (MODEL_SEED ? 1 : SHORT_RUN));
const seeds = Array.from({ length: count }, (_, index) => Number(MODEL_SEED ?? 1) + index);

const reachedBy = new Map(Object.keys(SITUATIONS).map((name) => [name, [] as number[]]));

// PostgreSQL is the faster of the two.
beforeAll(() => startProduct(hasPostgres && count > SHORT_RUN));

test.for(seeds)("seed %i keeps every guarantee after every step", async (seed) => {
  const { trace, breaches, reached } = await runSequence(seed);
  for (const name of reached) reachedBy.get(name)!.push(seed);
  if (breaches.size === 0) return;

  const found = [...breaches].map(
    ([guarantee, { detail, at }]) => `Step ${at} breaks "${guarantee}". ${detail}`,
  );
  const steps = trace.slice(0, [...breaches.values()][0]!.at).map((line, index) => `${index + 1} ${line}`);
  expect.fail([`MODEL_SEED=${seed}`, ...found, ...steps].join("\n"));
});

test.skipIf(count < SHORT_RUN)("the sequences reach the notable situations", () => {
  const rows = [...reachedBy].map(([name, found]) => `${String(found.length).padStart(5)}  ${name}`);
  console.log([`Of ${count} sequences:`, ...rows].join("\n"));
  const missed = [...reachedBy.keys()].filter((name) => reachedBy.get(name)!.length === 0);
  expect(missed.length, `Never reached: ${missed.join(", ")}`).toBeLessThanOrEqual(
    count < FULL_RUN ? reachedBy.size / 2 : 0,
  );
});
