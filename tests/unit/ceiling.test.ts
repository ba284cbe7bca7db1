import { expect, test, vi } from "vitest";
import { enforceCeiling } from "@/agents/quoting/ceiling";
import { QuoteState } from "@/agents/quoting/state";

const request = {
  text: "",
  skipped: [],
  table: null,
  sender: { company: null, contact: null, email: null },
  reference: null,
  needBy: null,
  notices: [],
  fileName: null,
};

function afterGaps(...gapsMs) {
  vi.useFakeTimers();
  const details = { catalog: null, currency: "USD", customer: null, reference: null, needBy: null, request };
  let quote = QuoteState.parse({
    id: "q",
    number: "Q-1",
    workspaceId: "w",
    createdAt: new Date().toISOString(),
    ...details,
  });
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
