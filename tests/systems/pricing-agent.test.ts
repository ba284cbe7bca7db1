import { GetTaskRequest, TaskState } from "@a2a-js/sdk";
import { TaskNotFoundError } from "@a2a-js/sdk/errors";
import { describe, expect, test } from "vitest";
import { Basket, ReportedAward } from "@/lib/contracts/pricing";
import { dataIn } from "@/lib/platform/a2a/artifacts";
import { connectAgent } from "@/lib/platform/a2a/client";
import { clientFor, fetchCard } from "@/lib/platform/a2a/discover";
import { discover, mayWrite, newKey, pricingAgent, supplierSlugs } from "./targets";

const UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];

describe.skipIf(pricingAgent.builtIn)("the pricing agent", () => {
  const { url, auth } = pricingAgent;

  test("has a card, and says so when it lacks a task", async () => {
    const client = await clientFor(await fetchCard(url, auth, fetch), url, auth, fetch);
    await expect(client.getTask(GetTaskRequest.fromJSON({ id: newKey() }))).rejects.toThrow(
      TaskNotFoundError,
    );
  });

  test.runIf(mayWrite)("awards a basket to the invited suppliers", async () => {
    const { catalog, items } = await discover(20);
    const lines = items.map(({ sku }) => ({ sku, quantity: 10 }));
    const data = Basket.parse({ catalog, lines, suppliers: supplierSlugs, rounds: 1, firmForMinutes: 2 });

    let results = [];
    const agent = connectAgent(pricingAgent, AbortSignal.timeout(240_000));
    for await (const { payload, artifacts } of agent.send({ messageId: newKey(), data })) {
      const { status } = payload.value as any;
      results = [...artifacts.values()].flatMap(dataIn);
      if (status && !UNDER_WAY.includes(status.state)) {
        expect(TaskState[status.state]).toBe("TASK_STATE_COMPLETED");
        break;
      }
    }

    const { purchases } = ReportedAward.parse(results.findLast((result) => result?.kind === "award"));
    expect(purchases.length, "It bought none of the ERP's first 20 items").toBeGreaterThan(0);
    for (const purchase of purchases) {
      expect(supplierSlugs).toContain(purchase.supplier);
      expect(lines.map(({ sku }) => sku)).toEqual(
        expect.arrayContaining(purchase.lines.map(({ sku }) => sku)),
      );
    }
  });
});
