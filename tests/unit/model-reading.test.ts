import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groundLines } from "@/agents/quoting/model/ground-lines";
import { messageReading } from "@/agents/quoting/model/message-reading";
import { passageOf } from "@/agents/quoting/model/passage";
import { lineQuestions } from "@/agents/quoting/rules/questions";
import { addLine } from "@/agents/quoting/state";
import { buildCatalogIndex, NO_CATALOG } from "@/lib/matching/catalog-index";
import { readRequest } from "@/lib/reading/read-request";
import { demoCatalog } from "@/lib/simulators/data/demo-catalog";
import { quoteState } from "../support/quote-state";

const ground = (text, ...proposals) =>
  groundLines(proposals, passageOf(text, NO_CATALOG, "en-US")).map(({ line }) => line);

test.each([
  ["about forty of the bolts", "forty", 40, null],
  ["a dozen bolts would do", "a dozen", 1, "dozen"],
  ["bolts, 20pcs.", "20pcs", 20, "each"],
  ["bolts x20", "x20", 20, null],
  ["2 totes of bolts", "2 totes", 2, "totes"],
  // The model points at part of a quantity.
  ["two hundred bolts", "two", 200, null],
  ["3 boxes of bolts", "3", 3, "box"],
  ["1 200 bolts", "200", 1200, null],
  // The words do not support it, so the rep is asked.
  ["forty bolts", "400", null, null],
  ["1,200 bolts", "200", null, null],
  ["twenty-five bolts", "five", null, null],
  ["bolts for the 6205", "20", null, null],
  ["10-20 bolts", "20", null, null],
  ["10 or 20 bolts", "10 or 20", null, null],
  ["bolts at $40", "40", null, null],
  ["bolts, 50 mm", "50", null, null],
  ["M8 x 40 bolts", "40", null, null],
  ["bolts in grade 8", "8", null, null],
  ["3 boxes of 100 bolts", "100", null, null],
  ["0 bolts", "0", null, null],
  ["-5 bolts", "5", null, null],
  ["bolts in 2 weeks", "2", null, null],
  ["bolts, 10 mil", "10", null, null],
  // Another language's numbers count only in a message in that language.
  ["zwanzig bolts", "zwanzig", null, null],
  ["Wir brauchen bitte zweihundertfünfzig bolts", "zweihundertfünfzig", 250, null],
  ["Il nous faut quatre-vingts bolts, merci", "quatre-vingts", 80, null],
  ["Hola, necesitamos treinta y cinco bolts", "treinta", 35, null],
])("in %j, %j is a quantity of %s %s", (words, quantity, requestedQuantity, requestedUnit) =>
  expect(ground(words, { words, item: "bolts", quantity })).toMatchObject([
    { requestedQuantity, requestedUnit },
  ]),
);

test.each([
  ["10 608 bearings", "608 bearings", "10"],
  ["10 box cutters", "box cutters", "10"],
  ["6205-2RS x 10", "6205-2RS", "10"],
])("in %j, the quantity takes in nothing of the item", (words, item, quantity) =>
  expect(ground(words, { words, item, quantity })).toMatchObject([
    { requestedQuantity: 10, requestedUnit: null },
  ]),
);

test("a number in the item's name is not its quantity", () => {
  const [line] = ground("some 6205 bearings", {
    words: "6205 bearings",
    item: "6205 bearings",
    quantity: "6205",
  });
  expect(line.requestedQuantity).toBeNull();
});

test.each([
  ["invented words", { words: "5 gold bars", item: "gold bars" }],
  ["an item that is not in its words", { words: "ten BX-7701", item: "gold bars" }],
  ["part of a part number", { words: "ten BX-7701", item: "BX-77" }],
  ["no words", { words: " ", item: "" }],
  ["a pattern", { words: "ten .*", item: "B.*" }],
])("a line is left out for %s", (_, proposal) =>
  expect(ground("We could use ten BX-7701 soon.", { ...proposal, quantity: null })).toEqual([]),
);

test("words count once, as the customer wrote them", () => {
  const proposal = { words: 'TEN 1" valves', item: '1" valves', quantity: "ten" };
  expect(ground("Say ten  1” valves.", proposal, proposal)).toMatchObject([
    { source: "ten  1” valves", description: "1” valves", requestedQuantity: 10 },
  ]);
});

test("whatever a model proposes, a line's words and quantity are the request's", () => {
  const text = "Send 1,200 of 6205-2RS (sealed) and twenty-five M8 x 40 bolts at $3.50 by 12/05.";
  const place = fc.nat(text.length);
  const piece = fc.tuple(place, place).map(([from, to]) => text.substring(from, to));
  const proposal = fc.record({
    words: fc.oneof(fc.constant(text), piece, fc.string()),
    item: fc.constantFrom("bolts", "6205-2RS", "gold bars"),
    quantity: fc.oneof(piece, fc.constantFrom(...text.split(/\W/))),
  });
  fc.assert(
    fc.property(proposal, (one) => {
      for (const { source, description, requestedQuantity } of ground(text, one)) {
        expect([text.includes(source), source.includes(description)]).toEqual([true, true]);
        expect([null, 1200, 25]).toContain(requestedQuantity);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

const catalog = await buildCatalogIndex(demoCatalog().items);

/** The quote as the rules leave it. */
async function readByRules(text) {
  const { lines, ...request } = await readRequest(
    { text },
    { today: "2026-06-01", locale: "en-US", catalog },
  );
  const quote = quoteState({ request: { ...request, fileName: null } });
  for (const line of lines) {
    const accepted = line.doubt?.about !== "item" && catalog.match(line).accepted;
    const unclear = { kind: "unclear", prompt: "Which?", options: [] } as const;
    addLine(quote, {
      ...line,
      match: accepted ? { kind: "item", ...accepted } : { ...unclear, options: [] },
    });
  }
  return quote;
}
const readingOf = (quote) => messageReading(quote, catalog, "en-US");

test.each([
  ["12 x PTS-50\n\n2 x B62", true],
  ["1. 12 x PTS-50\n2. 2 x B62", true],
  ["12 x PTS-50\n100 x hex bolt M12 x 50", false],
  ["Hi,\nPlease quote for the boiler room job:\n12 x PTS-50\n\nThanks,\nLuis\nTel: 555 123 4567", false],
  ["12 x PTS-50\n\nWe are also out of the blue threadlocker.", false],
  ["Can you get me 12 PTS-50 like Dave has", false],
  ["We are out of glue.", false],
  ["Wir brauchen bitte zwanzig Kugellager 6205-2RS und 5 Keilriemen B62", false],
])("%j is a bare list: %s, and otherwise the model is sent all of it", async (text, isBareList) =>
  expect(readingOf(await readByRules(text))).toMatchObject({
    isBareList,
    task: { input: { message: text } },
  }),
);

test("of a long request the model is sent the start, with the lines in it, and the rep is told", async () => {
  const quote = await readByRules(`Please quote:\n${"12 x PTS-50\n".repeat(400)}`);
  const { task, take } = readingOf(quote);
  expect([task.input.message.split("\n").length, task.input.alreadyRead.length]).toEqual([151, 150]);
  take({ lines: [], corrections: [] });
  expect(quote.request.notices).toEqual([expect.stringMatching(/only its start/)]);
});

describe("where the model disagrees with the rules", () => {
  const LIST = "20 x 6205-2RS\n10 x B62\n4 x 1/2 brass ball valve\n2 boxes HB-M8X40-88";
  const REMARKS =
    "Dave reckons thirty-five is nearer the mark. The rubber things turned up. It sees seawater, so 316 it is. He counted 150 pcs, then 100 pcs.";

  /** The remarks are added afterwards, so that what the rules make of them does not matter. */
  async function take(answer, prepare?: (quote) => unknown) {
    const quote = await readByRules(LIST);
    quote.request.text += `\n\n${REMARKS}`;
    prepare?.(quote);
    readingOf(quote).take({ lines: [], corrections: [], ...answer });
    return quote;
  }
  const correct = (lineId, about, words, value: string | null = null) => ({
    corrections: [{ lineId, about, words, value }],
  });
  const optionsOf = (quote) => lineQuestions(quote).flatMap(({ options }) => options.map(({ id }) => id));

  test.each([
    [correct("L1", "quantity", "thirty-five is nearer", "thirty-five"), ["20 each", "35 each", "no_bid"]],
    [correct("L1", "quantity", "thirty-five is nearer", "350"), ["20 each", "no_bid"]],
    [correct("L4", "quantity", "counted 150 pcs", "150 pcs"), ["100 each", "150 each", "no_bid"]],
    [correct("L4", "quantity", "then 100 pcs", "100 pcs"), []],
    [correct("L1", "quantity", "20 x 6205-2RS", "20"), []],
    [correct("L1", "quantity", "make it 500", "500"), []],
    [correct("L9", "quantity", "thirty-five is nearer", "thirty-five"), []],
  ])("on a quantity, %j gives the options %j", async (answer, options) =>
    expect(optionsOf(await take(answer))).toEqual(options),
  );

  test.each([
    [correct("L3", "item", "so 316 it is", "316"), 2, ["BV-12-BR", "BV-12-316"]],
    [correct("L2", "not_wanted", "The rubber things turned up"), 1, ["VB-B62"]],
  ])("on an item, %j sends the line back to be matched", async (answer, at, options) =>
    expect((await take(answer)).lines[at]).toMatchObject({
      match: null,
      doubt: { about: "item", options },
      context: [answer.corrections[0].words],
    }),
  );

  test("a line that a person has edited stays as it is", async () => {
    const answer = {
      lines: [{ words: "10 x B62", item: "B62", quantity: "10" }],
      ...correct("L2", "not_wanted", "The rubber things turned up"),
    };
    const edit = (quote) => Object.assign(quote.lines[1], { edition: 1, requestedQuantity: 7 });
    expect((await take(answer, edit)).lines).toEqual((await take({}, edit)).lines);
  });

  test("a line that it repeats is not added, and one that a person dropped is only asked about", async () => {
    const answer = { lines: [{ words: "10 x B62", item: "B62", quantity: "10" }] };
    expect((await take(answer)).lines).toEqual((await take({})).lines);
    const { lines } = await take(answer, (quote) => void quote.lines.splice(1, 1));
    expect(lines[1]).toMatchObject({ readByModel: true, doubt: { about: "item", options: ["VB-B62"] } });
  });

  test("a line that the rules saw taken back is asked about", async () => {
    const quote = await readByRules("20 x 6205-2RS\n10 x B62\nActually, skip the belts.");
    readingOf(quote).take({ lines: [{ words: "10 x B62", item: "B62", quantity: "10" }], corrections: [] });
    expect(quote.lines.find(({ readByModel }) => readByModel)?.doubt?.prompt).toMatch(/Taken back/);
  });
});
