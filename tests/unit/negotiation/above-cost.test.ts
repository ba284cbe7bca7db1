import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Decimal } from "@/lib/domain/money";
import { priceOrder } from "@/lib/domain/supplier-offer";
import { floorOffer, openNegotiation } from "@/lib/simulators/suppliers/bargaining";
import { aboveCost, itemTerms } from "@/lib/simulators/suppliers/item-terms";
import { siteProfile } from "@/lib/simulators/suppliers/site-profile";

test("a named supplier opens above the usual cost, at its file's price if that is, and its floor is not under it", () => {
  const drawn = fc.record({
    slug: fc.stringMatching(/^[a-z]{3,9}$/),
    cost: fc.integer({ min: 1, max: 5_000_000 }).map((units) => (units / 1000).toFixed(3)),
    listedPercent: fc.option(fc.integer({ min: 80, max: 140 })),
  });
  const property = fc.property(drawn, ({ slug, cost, listedPercent }) => {
    const profile = siteProfile(slug);
    const listed = listedPercent ? new Decimal(cost).times(listedPercent).div(100).toFixed(5) : undefined;
    const terms = aboveCost(
      itemTerms(profile, { sku: "X", cost, price: null, orderMultiple: null }, 1)!,
      cost,
      listed,
    );
    expect(Number(terms.listPrice)).toBeGreaterThan(Number(cost));
    expect(terms.listPrice === listed).toBe(Number(listedPercent) > 100);

    const floor = floorOffer(openNegotiation(profile, [terms], "handle", new Date()));
    const [{ unitPrice }] = priceOrder(floor, [{ sku: "X", quantity: 100_000_000 }]).lines;
    expect(Number(unitPrice)).toBeGreaterThanOrEqual(Number(cost));
  });
  fc.assert(property, { seed: 17, numRuns: 500 });
});
