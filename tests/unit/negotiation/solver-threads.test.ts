import { expect, test, vi } from "vitest";
import { awardBasket } from "@/agents/pricing/award/award-basket";
import { runOnThread } from "@/lib/platform/process/run-on-thread";
import { namedOffer, NOW, offerLine } from "./offers";

vi.mock("@/lib/platform/process/run-on-thread", { spy: true });

async function poolsUsedBy(lineCount: number) {
  const skus = Array.from({ length: lineCount }, (_, index) => `item-${index}`);
  const lines = skus.map((sku) => offerLine(sku, "10"));
  const offers = ["Ash", "Birch", "Cedar"].map((name) => namedOffer(name, lines));
  vi.mocked(runOnThread).mockClear();
  await awardBasket({
    basket: skus.map((sku) => ({ sku, quantity: 5 })),
    offers,
    maxLeadDays: null,
    now: NOW,
  });
  return new Set(vi.mocked(runOnThread).mock.calls.map(([, , pool]) => pool.name));
}

test("a small basket is solved on threads that no 200-line basket uses", async () => {
  const [small, large] = [await poolsUsedBy(6), await poolsUsedBy(200)];
  expect([small.size, large.size, new Set([...small, ...large]).size]).toEqual([1, 1, 2]);
});
