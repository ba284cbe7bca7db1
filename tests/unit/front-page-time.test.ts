import { expect, test } from "vitest";
import { workingMs } from "@/components/demo/front/payoff";

/** A status, or with none some other event, at that many seconds. */
const at = (seconds, status?): any => ({
  type: status ? "status" : "changed",
  status,
  at: new Date(1e12 + 1000 * seconds).toISOString(),
});

test.each([
  ["nothing yet", [], 0],
  ["a run under way", [at(0), at(0, "working"), at(3)], 3],
  [
    "a wait for an answer",
    [at(0, "working"), at(2, "needs_input"), at(60), at(60, "working"), at(65, "ready")],
    7,
  ],
  ["a failure", [at(0, "working"), at(4, "failed"), at(90, "working"), at(91, "needs_approval")], 5],
  ["later work at the desk", [at(0, "working"), at(2, "ready"), at(30, "working"), at(39, "sent")], 2],
])("the time taken is the agent's alone, with %s", (_, events, seconds) => {
  expect(workingMs(events)).toBe(1000 * seconds);
});
