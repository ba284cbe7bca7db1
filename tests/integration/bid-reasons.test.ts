import { expect, test } from "vitest";
import { callsOf, LINES, newBuyer, roundsOf } from "../support/pricing-client";

test("a round reports the reason for each bid, and no supplier is sent it", async () => {
  const task = await (await newBuyer(process.env.TEST_URL!)).send({ lines: LINES });
  const standings = roundsOf(task).flatMap(({ suppliers }) => suppliers);
  const bids = standings.filter(({ bidTotal }) => bidTotal !== null);
  expect(standings.filter(({ bidReason }) => bidReason !== null)).toEqual(bids);

  expect(callsOf(task).filter(({ tool }) => tool === "counter")).toHaveLength(bids.length);
  expect(bids.length).toBeGreaterThan(3);
  for (const { bidReason } of bids) expect(JSON.stringify(callsOf(task))).not.toContain(bidReason);
});
