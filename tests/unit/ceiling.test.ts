import { expect, test, vi } from "vitest";
import { enforceCeiling } from "@/agents/quoting/ceiling";
import { quoteState } from "../support/quote-state";

function afterGaps(...gapsMs) {
  vi.useFakeTimers();
  let quote = quoteState();
  for (const gapMs of gapsMs) {
    vi.advanceTimersByTime(gapMs);
    const before = quote;
    enforceCeiling(before, (quote = structuredClone(before)), []);
  }
  vi.useRealTimers();
  return quote.failure;
}

test("ten minutes of work stop a quote", () => {
  expect(afterGaps(...Array(19).fill(30_000))).toBeNull();
  expect(afterGaps(...Array(20).fill(30_000)).message).toContain("MAX_QUOTE_SECONDS");
});

test("a night with the server off does not", () => expect(afterGaps(12 * 3_600_000)).toBeNull());
