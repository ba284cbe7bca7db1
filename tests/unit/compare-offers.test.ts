import { expect, test } from "vitest";
import { compareOffers } from "@/agents/quoting/documents/compare-offers";
import { coveringEmail } from "@/agents/quoting/documents/covering-email";
import { OfferDocument } from "@/lib/contracts/offer";
import { taxOn } from "@/lib/domain/tax";
import { offerDocument } from "../support/offer-document";

const BOLT = "Hex bolt M8 x 30 mm, zinc plated";
const offer = (lines, details = {}) => OfferDocument.parse(offerDocument(lines, details));
const option = (fields) => ({
  ...offer([{ id: "o", number: "1a", ...fields }]).lines[0],
  optionFor: "line-0",
});

test("a discount, an option, an address and tax are each named, with the totals last", () => {
  const before = offer([{}], { options: [option({ quantity: 50 })], notes: "Call first" });
  const after = offer([{ unitPrice: "2.25", discount: { percent: 10, from: "2.50" } }], {
    options: [option({ id: "p", number: "1b", quantity: 1000, unitPrice: "2.00" })],
    shipTo: "Site office\n9 Quay Street",
    ...taxOn("22.50", 13),
  });
  expect(compareOffers(before, after)).toEqual([
    `Line 1, ${BOLT}: unit price from $2.50 to $2.25; discount now 10%`,
    `Option 1b, ${BOLT}: added, 1,000 each at $2.00`,
    `Option 1a, ${BOLT}: no longer quoted`,
    "Ship-to address from “18 Mill Lane, Dock 4 / Dayton, OH 45402” to “Site office / 9 Quay Street”",
    "Notes removed",
    "Total before tax from $25.00 to $22.50",
    "Tax rate now 13%",
    "Total with tax now $25.43",
  ]);
});

test("what only a later day or a later release adds is no change", () => {
  const shownNow = {
    promisedDate: "2027-01-09",
    manufacturer: "Norvik",
    discount: { percent: 50, from: "5.00" },
  };
  const [before, after] = [offer([{}]), offer([shownNow], { issuedOn: "2027-01-06", sentRevision: 2 })];
  const changes = compareOffers(before, after);
  expect(coveringEmail({ ...after, changes }, "link").body).toContain(
    "Nothing has changed since revision 1.",
  );
});

test("a long text that differs only at its end, and a long list, are both cut short and say so", () => {
  const notes = (end) => ({ notes: "Terms apply. ".repeat(20) + end });
  expect(compareOffers(offer([{}], notes("A")), offer([{}], notes("B")))).toEqual(["Notes reworded"]);

  const [before, after] = [10, 20].map((quantity) => offer(Array.from({ length: 40 }, () => ({ quantity }))));
  expect(coveringEmail({ ...after, changes: compareOffers(before, after) }, "link").body).toContain(
    "- 26 more",
  );
});
