import { expect, test } from "vitest";
import { openShop } from "../support/shop-catalog";

const GLOVES = "4 pairs leather work gloves";

async function openCustomer() {
  const desk = await openShop();
  return {
    desk,
    request: (text, customerId = "C-1001") => desk.quote({ text, customerId }),
    answer: (quote, value) => desk.act(quote, "answers", { questionId: quote.questions[0].id, value }),
  };
}

test("an answer about a word is recalled, until the rep corrects it", async () => {
  const { desk, request, answer } = await openCustomer();
  await answer(await request("6 x rigger mitts"), "GLOVE-L");

  const next = await request("Hi Sam, could you price 10 rigger mitts? Thanks, Ida");
  expect(next.lines).toMatchObject([{ sku: "GLOVE-L", matchedBy: "remembered", substitute: false }]);
  await desk.edit(next, { op: "set_line", lineId: "L1", sku: "GLOVE-M" });
  expect((await request("2 pairs rigger mitts")).lines[0].sku).toBe("GLOVE-M");
});

test("an answer about a unit is recalled for that customer and item alone", async () => {
  const { request, answer } = await openCustomer();
  const first = await request("3 cases of PULLEY");
  expect(first.questions).toMatchObject([{ kind: "quantity" }]);
  await answer(first, "36");

  expect(await request("2 cases of PULLEY")).toMatchObject({ status: "ready", lines: [{ quantity: 24 }] });
  expect((await request("2 cases of HUB")).lines[0].quantity).toBeNull();
  expect((await request("2 cases of PULLEY", "C-1002")).lines[0].quantity).toBeNull();
});

test("a quantity that the units do not divide teaches no unit", async () => {
  const { request, answer } = await openCustomer();
  await answer(await request("3 cases of PULLEY"), "20");
  expect((await request("3 cases of PULLEY")).lines[0].quantity).toBeNull();
});

test.each([
  [
    "“same size”",
    "2 pairs GLOVE-L\n5 pairs rigger mitts, same size",
    "2 pairs GLOVE-M\n5 pairs rigger mitts, same size",
  ],
  ["a heading", "Leather work gloves:\nsize 10 - 5 pairs", "Welding gauntlets:\nsize 10 - 5 pairs"],
])("an answer that depended on %s is not recalled", async (_, text, later) => {
  const { request, answer } = await openCustomer();
  const answered = await answer(await request(text), "GLOVE-L");
  expect(answered.lines.at(-1)).toMatchObject({ sku: "GLOVE-L", context: [expect.any(String)] });

  for (const again of [later, text, answered.lines.at(-1).source])
    expect((await request(again)).lines.at(-1).matchedBy).not.toBe("remembered");
});

test("an answer about words that stood alone is not applied where they have a context", async () => {
  const { request, answer } = await openCustomer();
  await answer(await request("5 pairs rigger mitts"), "GLOVE-L");
  const [, line] = (await request("2 pairs GLOVE-M\n5 pairs rigger mitts, same size")).lines;
  expect(line.matchedBy).not.toBe("remembered");
});

test("a substitute keeps its label, whether it was given with the item or afterwards", async () => {
  const { desk, request, answer } = await openCustomer();
  const recalled = [{ sku: "GLOVE-L", matchedBy: "remembered", substitute: true }];
  const asked = await request("4 pairs rigger mitts");
  await desk.edit(asked, { op: "set_line", lineId: "L1", sku: "GLOVE-L", substitute: true });
  expect((await request("9 pairs rigger mitts")).lines).toMatchObject(recalled);

  const answered = await answer(await request(GLOVES), "GLOVE-L");
  await desk.edit(answered, { op: "set_line", lineId: "L1", substitute: true });
  expect((await request(GLOVES)).lines).toMatchObject(recalled);
});

test("an instruction that swaps the item leaves the earlier answer standing", async () => {
  const { desk, request, answer } = await openCustomer();
  const quote = await answer(await request(GLOVES), "GLOVE-L");
  const { changes } = await desk.post(`/api/quotes/${quote.id}/instructions`, {
    text: "change line 1 to GLOVE-M",
  });
  expect((await desk.edit(quote, ...changes)).lines[0].sku).toBe("GLOVE-M");
  expect((await request(GLOVES)).lines[0].sku).toBe("GLOVE-L");
});
