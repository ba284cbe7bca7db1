import { expect, test } from "vitest";
import { until } from "../support/desk";
import { hangNetSuite } from "../support/hanging-workspace";
import { openShop } from "../support/shop-catalog";

test("a workspace whose NetSuite hangs is told that its quotes are queued, and holds up no other", async () => {
  const [stuck, other] = await Promise.all([openShop(), openShop()]);
  const { quotes, release } = await hangNetSuite(stuck, "1 x HUB", 18, 20_000);
  const last = () => stuck.read(quotes.at(-1)!.id);
  try {
    const waiting = await until(last, ({ queued }) => queued, "the queue");
    expect(waiting).toMatchObject({ status: "working", version: 0 });

    expect(await other.quote("1 x HUB")).toMatchObject({ status: "ready", queued: false });
    // No call has ended yet, so the other's worker was not one that these gave up.
    expect([await stuck.read(quotes[0].id), await last()]).toMatchObject([
      { status: "working", queued: false },
      { status: "working", queued: true },
    ]);
  } finally {
    await release();
  }
  expect(await stuck.settled(quotes.at(-1)!.id)).toMatchObject({ status: "ready", queued: false });
});
