import { expect, test } from "vitest";
import { fileForm, openDesk } from "../support/desk";
import { inventBusiness, openInvented } from "../support/invented-business";
import { openShop } from "../support/shop-catalog";
import { tell, WALKTHROUGH, walkTo } from "../support/walkthrough";

const outcome = ({ lines }) => lines.map(({ sku, quantity, unitPrice }) => [sku, quantity, unitPrice]);

test("the rehearsal's answers and sentence are replayed, until they are forgotten", async () => {
  const desk = await openShop();
  await tell(desk, "10 x leather work glove\n3 x flux capacitor\nsome PULLEY\n2 x CRATE");
  const asked = await walkTo(desk, "unclear");
  const [glove, ...others] = asked.questions;
  await desk.act(asked, "answers", { questionId: glove.id, optionId: glove.options[1].id });
  for (const [position, value] of ["FUSE", "4", "70"].entries())
    await desk.act(asked, "answers", { questionId: others[position].id, value });
  await walkTo(desk, "counter");
  await desk.patch(WALKTHROUGH, { sentence: "10% off the pulleys" });
  const rehearsed = await walkTo(desk, "order");
  expect(outcome(rehearsed)).toEqual([
    [glove.options[1].id, 10, "5.00"],
    ["FUSE", 3, "9.00"],
    ["PULLEY", 4, "7.20"],
    ["CRATE", 2, "70.00"],
  ]);

  // A run that is cut short still asks, and loses no answer.
  await desk.post(`${WALKTHROUGH}/reset`);
  expect((await walkTo(desk, "unclear")).questions).toHaveLength(4);
  await desk.post(`${WALKTHROUGH}/reset`);
  expect(outcome(await walkTo(desk, "order"))).toEqual(outcome(rehearsed));

  await desk.post(`${WALKTHROUGH}/reset`, { forget: true });
  const { lines } = await walkTo(desk, "bargain");
  expect(lines.map(({ sku }) => sku)).toEqual([glove.options[0].id, null, null, null]);
});

test("a rehearsed item that has left the catalog gives way to the recommended answer", async () => {
  const desk = await openShop();
  await tell(desk, "3 x flux capacitor\n2 x PULLEY");
  const asked = await walkTo(desk, "unclear");
  await desk.act(asked, "answers", { questionId: asked.questions[0].id, value: "FUSE" });
  await desk.post(`${WALKTHROUGH}/reset`);
  await desk.post(
    "/api/catalog",
    fileForm("new.csv", "sku,name,price,cost,on_hand\nPULLEY,Cast pulley,10,4,9"),
  );
  expect((await walkTo(desk, "bargain")).lines.map(({ sku }) => sku)).toEqual([null, "PULLEY"]);
});

test("a question about the date waits for its scene, and its answer is replayed", async () => {
  const desk = await openShop();
  await tell(desk, "Needed by tomorrow:\n20 x MOTOR");
  expect((await walkTo(desk, "stock")).questions).toMatchObject([{ kind: "date" }]);
  const asked = await walkTo(desk, "bargain");
  await desk.act(asked, "answers", { questionId: asked.questions[0].id, optionId: "in_time_only" });
  await desk.post(`${WALKTHROUGH}/reset`);
  expect((await walkTo(desk, "award")).lines).toMatchObject([{ backordered: 15 }]);
});

test("a buyer's own words are applied, and a reading in doubt does not stop the run", async () => {
  const desk = await openShop();
  await tell(desk, "Line\tPart\tQty\n1\tPULLEY\t3\n2\tCLAMP\t10\n4\tFUSE\t1");
  expect((await walkTo(desk, "unclear")).questions).toMatchObject([{ kind: "reading" }]);
  const { offer } = await walkTo(desk, "offer");
  await desk.buyer.post(`/api/offers/${offer.offerToken}/request-change`, {
    message: "Please make it 6 pulleys",
  });
  expect(await walkTo(desk, "order")).toMatchObject({ status: "ordered", lines: [{ quantity: 6 }, {}, {}] });
});

test("a request that is written from a catalog has round quantities, and none of its names or SKUs", async () => {
  const desk = await openDesk();
  const { text } = await desk.get(`${WALKTHROUGH}/suggestion?customerId=C-1002`);
  await tell(desk, text, "C-1002");
  const { lines, customer } = await walkTo(desk, "unclear");
  expect(text).toContain(customer.contact);
  expect(lines.map(({ matchedBy }) => matchedBy)).toContain("customer_part");
  for (const { sku, name, quantity, amount } of lines.filter((line) => line.sku)) {
    expect(String(quantity)).toMatch(/^(\d|12|15|24|25)0{0,2}$/);
    expect(Number(amount)).toBeLessThan(15_000);
    expect(text).not.toContain(sku);
    expect(text.toLowerCase()).not.toContain(name.toLowerCase());
  }
});

test("a business of one's own starts with a request from its own catalog and customer", async () => {
  const business = inventBusiness(13);
  const desk = await openInvented(business);
  const { request } = await desk.get(WALKTHROUGH);
  expect(request.text).toContain(business.customer);
  const quote = await walkTo(desk, "unclear");
  expect(quote).toMatchObject({ currency: business.settings.currency, request: { text: request.text } });
  expect(quote.lines.filter(({ sku }) => sku).length).toBeGreaterThan(1);
});
