import { describe, expect, test } from "vitest";
import { isReply, replyInWords } from "@/agents/quoting/sales/read-words";
import type { SalesQuestion } from "@/lib/contracts/sales";

const known = { totals: ["$1,412.50", "1412.50 USD"], names: ["Orr and Sons, Inc.", "Al Orr", "Al"] };
const read = (words: string, questions: SalesQuestion[] = [], offerId = "Q-1001-r2") =>
  replyInWords(words, { ...known, offerId, questions, locale: "en-US", lineIdOf: (number) => `L${number}` });

describe("about an offer", () => {
  test.each([
    ["Accept Q-1001-r2, PO 4471", { offer: "Q-1001-r2", poNumber: "4471" }],
    ["I accept. PO number PO-4471.", { poNumber: "PO-4471" }],
    ["That's fine. Go ahead and order, and use PO 88 for this order", { poNumber: "88" }],
    ["accept PO-4471", { poNumber: "PO-4471" }],
    ["Accepted, PO#A/17-b. Thanks!", { poNumber: "A/17-b" }],
    ["We'd like to accept your offer. Our purchase order number is 4500012345", { poNumber: "4500012345" }],
    ["We would like to accept offer-Q-1001-r1 with P.O. no. 9", { offer: "Q-1001-r1", poNumber: "9" }],
    ["Looks good, please place the order.\nPO: ACME-SPRING", { poNumber: "ACME-SPRING" }],
    ["Accept Q-1001 revision 2, PO 7", { offer: "Q-1001-r2", poNumber: "7" }],
    ["Accept lines 1 and 3 only, PO 7", { poNumber: "7", lineIds: ["L1", "L3"] }],
    [
      "We accept Q-1001-r2 at $1,412.50. Our PO is 88. Please confirm the order.",
      { offer: "Q-1001-r2", poNumber: "88" },
    ],
    ["We’ll take it for a total of 1412.50 USD, under PO 88", { poNumber: "88" }],
    [
      "Hello,\n\nThe quote is approved. Please use **PO-88**.\n\nKind regards,\nAl Orr\nOrr and Sons, Inc.",
      { poNumber: "PO-88" },
    ],
    ["That works for us, go ahead with the revised offer and use PO 88. Please confirm.", { poNumber: "88" }],
    [
      "Please place an order for line 2 of Q-1001-r2 with PO 88",
      { offer: "Q-1001-r2", poNumber: "88", lineIds: ["L2"] },
    ],
  ])("%j accepts", (words, order) => {
    expect(read(words)).toEqual({ action: "accept", ...order });
  });

  test.each([
    "We would accept, PO 7",
    "We accept if you ship by Friday. PO 7",
    "Do not accept, PO 7",
    "We don't accept. PO 7",
    "We can’t accept this offer with PO 7",
    "Accept? PO 7",
    "Is it accepted PO 7",
    "Accept at $4.00, PO 7",
    "Accept at 400, PO 7",
    "Accept with 5% off, PO 7",
    "Accept all but line 2, PO 7",
    "Accept the old offer, PO 7",
    "Accept or decline, PO 7",
    "Accept Q-1001-r1, PO <your PO number>",
    "Accept, PO 7 不",
    "Decline line 2",
    "Cancel: line 2",
    "We decline. Unless you can do 5% off",
    "Can you do better?",
    "Please accept our offer. PO 7",
    "Please approve our request, PO 7",
    "Are you happy to proceed with PO 7",
    "Please confirm the offer is accepted, PO 7",
    "Please confirm: offer accepted, PO 7",
    "Please proceed with a revised quote. PO 7",
    "Happy to accept a new offer, PO 7",
    "Go ahead and quote. PO 7",
    "The offer is to be approved. PO 7",
    "Our PO 7 is approved",
    "We will accept, PO 7",
    "Accepted: no. PO 7",
    "Accept, PO 7 A",
    "Accept at $1,400.00, PO 7",
    "Accept at 11412.50 USD, PO 7",
    "Accept, PO 7. Regards, Draft Only",
    "You declined our offer",
    "Are you declining our request",
    "Please confirm you cancel",
    "We reject this offer. Please send a better price.",
    "No thanks. 200 at 3.50",
    "Cancel. Sorry, ignore that",
  ])("%j goes to the rep", (words) => {
    expect(read(words)).toEqual({ action: "counter", message: words });
  });

  test.each([
    ["ok", "does not say"],
    ["Yes, PO 7", "does not say"],
    ["", "does not say"],
    ["I accept", "one PO number"],
    ["I accept, PO follows", "one PO number"],
    ["I accept, PO TO-FOLLOW", "one PO number"],
    ["Accept, PO 7 and PO 8", "one PO number"],
    ["Accept Q-1001-r1 and Q-1001-r2, PO 7", "more than one offer"],
  ])("%j is asked about", (words, reason) => {
    expect(() => read(words)).toThrow(reason);
  });

  test.each([
    ["Decline Q-1001-r1: too late for us", { offer: "Q-1001-r1", reason: "too late for us" }],
    ["We decline the offer. Bought elsewhere.", { reason: "Bought elsewhere." }],
    ["We no longer need these. Please cancel.", { reason: "" }],
    ["No thanks", { reason: "" }],
    ["Decline Q-1001-r2: not needed any more", { offer: "Q-1001-r2", reason: "not needed any more" }],
    [
      "Thank you for the quote, but we must decline as we bought elsewhere",
      { reason: "we bought elsewhere" },
    ],
    ["Unfortunately, we won't be proceeding", { reason: "" }],
    ["Please cancel our request", { reason: "" }],
  ])("%j declines", (words, rest) => {
    expect(read(words)).toEqual({ action: "decline", ...rest });
  });

  test("a revised offer cannot be accepted before there is one", () => {
    expect(read("We accept the revised offer, PO 7", [], "Q-1001-r1").action).toBe("counter");
  });

  test("a labelled counter is one, whatever it says", () => {
    expect(read("Counter: accept, PO 7")).toEqual({ action: "counter", message: "accept, PO 7" });
  });
});

describe("about questions", () => {
  const question = (line: string, kind: SalesQuestion["kind"], labels: Record<string, string>) => ({
    id: `q${line}`,
    kind,
    line,
    source: "",
    prompt: "",
    options: Object.entries({
      ...labels,
      ask_seller: "Let the seller decide",
      no_bid: "Leave this line out",
    }).map(([id, label]) => ({ id, label })),
  });
  const bolt = question("1", "item", { "HB-88": "Hex bolt, class 8.8", "HB-109": "Hex bolt, class 10.9" });
  test("the size in the request rules out a near miss", () => {
    const sizes = question("1", "item", { A: "Bolt M16, plain", B: "Bolt M12, plain", C: "Bolt M12, zinc" });
    const asked = [{ ...sizes, source: "16 x bolt M12" }];
    expect(read("plain", asked)).toMatchObject({ answers: [{ optionId: "B" }] });
    expect(read("M16", asked)).toMatchObject({ answers: [{ optionId: "A" }] });
  });

  const count = question("2", "quantity", { "3 box": "3 box (300 pieces)" });

  test.each([
    ["hb-109", [{ questionId: "q1", optionId: "HB-109" }]],
    ["class 8.8.", [{ questionId: "q1", optionId: "HB-88" }]],
    ["We need the 10.9 ones, please", [{ questionId: "q1", optionId: "HB-109" }]],
    ["For line 1 we want HB-88 (class 8.8)", [{ questionId: "q1", optionId: "HB-88" }]],
    ["The second one. Thanks!", [{ questionId: "q1", optionId: "HB-109" }]],
    ["Make it twenty one", [{ questionId: "q2", value: "twenty one" }]],
    [
      "For line 1, use HB-88, and for line 2 we need 40 please.\nThank you",
      [
        { questionId: "q1", optionId: "HB-88" },
        { questionId: "q2", value: "40" },
      ],
    ],
    ["300", [{ questionId: "q2", value: "300" }]],
    ["Line 1: HB-SS", [{ questionId: "q1", value: "HB-SS" }]],
    [
      "Line 1: ask_seller; line 2 is 3 box",
      [
        { questionId: "q1", optionId: "ask_seller" },
        { questionId: "q2", optionId: "3 box" },
      ],
    ],
  ])("%j answers", (words, answers) => {
    expect(read(words, [bolt, count])).toEqual({ action: "answer", answers });
  });

  test.each(["hex bolt", "no_bid", "not class 8.8", "HB-88 (class 10.9)", "Line 3: HB-88", "Accept, PO 7"])(
    "%j settles nothing",
    (words) => {
      expect(() => read(words, [bolt, count])).toThrow(/does not settle|no question/);
    },
  );
});

test.each([
  ["Accept Q-1001-r1, PO 7", true],
  ["We accept Q-1001-r1 if it ships today", true],
  ["Counter: 3% off line 1", true],
  ["Please cancel our request", true],
  ["We accept substitutes. 20 x BRG-6203-ZZ", false],
  ["The same as Q-1001-r1, but 200", false],
  ["", false],
])("as a first message, %j is a reply: %s", (words, expected) => {
  expect(isReply(words)).toBe(expected);
});
