import { expect, test } from "vitest";
import { link, sent } from "../support/ordering";
import { openShop } from "../support/shop-catalog";

const ask = (desk, quote) => desk.buyer.post(`${link(quote)}/request-change`, { message: "Make it 4" });
const edit = async (desk, quote, ...changes) => desk.edit(await desk.settled(quote.id), ...changes);
const resend = async (desk, quote, ...changes) => desk.sendToBuyer(await edit(desk, quote, ...changes));
const quantity = (value) => ({ op: "set_line", lineId: "L1", quantity: value });

/** The token that a link's page leads to, or else what the page says, which has no price. */
async function follow(desk, { offer }) {
  const page = await fetch(`${desk.url}/offers/${offer.offerToken}`, { redirect: "manual" });
  if (page.status === 307) return page.headers.get("location")?.split("/").at(-1);
  const html = await page.text();
  expect(html).not.toMatch(/\$\d+\.\d\d|Cast pulley/);
  return /This quote has been revised[^<"]*/.exec(html)?.[0];
}
const REPLACED = "This quote has been revised";

test("the page from which a change was asked leads to the reply, and no other link does", async () => {
  const desk = await openShop();
  const unasked = await sent(desk, { text: "2 x PULLEY", customerId: "C-1001" });
  expect((await desk.buyer.get(link(unasked))).changes).toBeUndefined();
  const asked = await resend(desk, unasked, quantity(3));
  await ask(desk, asked);
  const draft = await edit(desk, asked, quantity(4));
  expect(await follow(desk, asked)).toContain("not sent yet");

  const reply = await desk.sendToBuyer(draft);
  expect(await follow(desk, asked)).toBe(reply.offer.offerToken);
  expect(await follow(desk, unasked)).toBe(REPLACED);
  for (const path of ["", "/pdf"]) {
    const { status, body } = await desk.buyer.send("GET", link(asked) + path);
    expect([status, JSON.stringify(body).includes(reply.offer.offerToken)]).toEqual([410, false]);
  }
  expect((await desk.buyer.send("POST", `${link(asked)}/accept`, {})).status).toBe(410);

  const corrected = await resend(desk, reply, quantity(5));
  expect([await follow(desk, asked), await follow(desk, reply)]).toEqual([
    corrected.offer.offerToken,
    REPLACED,
  ]);
});

test("another customer's quote is never led to, and says nothing of the one before", async () => {
  const desk = await openShop();
  const asked = await sent(desk, { text: "3 x PULLEY", customerId: "C-1001" });
  await ask(desk, asked);
  const draft = await edit(desk, asked, { op: "set_details", customerId: "C-1002" });
  expect(await follow(desk, asked)).toBe(REPLACED);

  const other = await desk.sendToBuyer(draft);
  expect(await follow(desk, asked)).toBe(REPLACED);
  expect((await desk.buyer.get(link(other))).changes).toBeUndefined();
  expect((await desk.get(`/api/quotes/${other.id}/email`)).body).not.toMatch(/changed|revised/);
});

test("a quote that is cancelled before its reply promises none", async () => {
  const desk = await openShop();
  const asked = await sent(desk, "3 x PULLEY");
  await ask(desk, asked);
  await desk.act(await edit(desk, asked, quantity(4)), "cancel");
  expect(await follow(desk, asked)).toBe(REPLACED);
});

test("the buyer's view and the covering e-mail list the same changes", async () => {
  const desk = await openShop();
  const reply = await resend(desk, await sent(desk, "2 x PULLEY\n1 x PUMP"), quantity(3), {
    op: "drop_line",
    lineId: "L2",
  });
  const changes = [
    "Line 1, Cast pulley, 100 mm: quantity from 2 each to 3 each; unit price from $9.00 to $8.00",
    "Line 2, Drum pump, manual: no longer quoted",
    "Total before tax from $118.00 to $24.00",
  ];
  expect((await desk.buyer.get(link(reply))).changes).toEqual(changes);
  expect((await desk.get(`/api/quotes/${reply.id}/email`)).body).toContain(
    ["What changed since revision 1:", ...changes].join("\n- "),
  );
});
