import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { giveWay } from "@/lib/platform/runs/give-way";

test("a large run lets small ones go first, and gets its turn though they never stop", async () => {
  const order: string[] = [];
  const step = (size) => giveWay(size === "large").then(() => order.push(size));
  await step("small");
  await Promise.all([step("large"), step("small")]);
  expect(order.splice(0)).toEqual(["small", "small", "large"]);

  await step("small");
  void step("large");
  while (!order.includes("large")) await sleep(10).then(() => step("small"));
});
