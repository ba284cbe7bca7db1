import { expect, it } from "vitest";
import { creditBlocks } from "@/lib/domain/credit";

it.each([
  ["auto", "1000.00", "99.99", false],
  ["auto", "1000.00", "100.00", true],
  ["auto", null, "1000000.00", false],
  ["on", null, "0.01", true],
  ["off", "1000.00", "5000.00", false],
] as const)("with 900.00 owed, hold %s and limit %s, blocking %s is %s", (hold, limit, total, blocks) => {
  expect(creditBlocks({ hold, limit, balance: "600.00", unbilledOrders: "300.00" }, total)).toBe(blocks);
});
