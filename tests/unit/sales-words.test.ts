import { describe, expect, test } from "vitest";
import { replyInWords } from "@/agents/quoting/sales/read-words";
import type { SalesQuestion } from "@/lib/contracts/sales";

const read = (words: string, questions: SalesQuestion[] = []) =>
  replyInWords(words, { questions, locale: "en-US", lineIdOf: (number) => `L${number}` });

describe("about an offer", () => {
  test.each([
    ["Accept Q-1001-r2, PO 4471", { offer: "Q-1001-r2", poNumber: "4471" }],
    ["I accept. PO number PO-4471.", { poNumber: "PO-4471" }],
    ["accept PO-4471", { poNumber: "PO-4471" }],
    ["Accepted, PO#A/17-b. Thanks!", { poNumber: "A/17-b" }],
    ["We'd like to accept your offer. Our purchase order number is 4500012345", { poNumber: "4500012345" }],
    ["We would like to accept offer-Q-1001-r1 with P.O. no. 9", { offer: "Q-1001-r1", poNumber: "9" }],
    ["Looks good, please place the order.\nPO: ACME-SPRING", { poNumber: "ACME-SPRING" }],
    ["Accept Q-1001 revision 2, PO 7", { offer: "Q-1001-r2", poNumber: "7" }],
    ["Accept lines 1 and 3 only, PO 7", { poNumber: "7", lineIds: ["L1", "L3"] }],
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
  ])("%j goes to the rep", (words) => {
    expect(read(words)).toEqual({ action: "counter", message: words });
  });

  test.each([
    ["ok", "does not say"],
    ["Yes, PO 7", "does not say"],
    ["", "does not say"],
    ["I accept", "one PO number"],
    ["I accept, PO follows", "one PO number"],
    ["Accept, PO 7 and PO 8", "one PO number"],
    ["Accept Q-1001-r1 and Q-1001-r2, PO 7", "more than one offer"],
  ])("%j is asked about", (words, reason) => {
    expect(() => read(words)).toThrow(reason);
  });

  test.each([
    ["Decline Q-1001-r1: too late for us", { offer: "Q-1001-r1", reason: "too late for us" }],
    ["We decline the offer. Bought elsewhere.", { reason: "Bought elsewhere." }],
    ["No thanks", { reason: "" }],
    ["Please cancel our request", { reason: "" }],
  ])("%j declines", (words, rest) => {
    expect(read(words)).toEqual({ action: "decline", ...rest });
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
  const count = question("2", "quantity", { "3 box": "3 box (300 pieces)" });

  test.each([
    ["hb-109", [{ questionId: "q1", optionId: "HB-109" }]],
    ["class 8.8.", [{ questionId: "q1", optionId: "HB-88" }]],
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

  test.each(["hex bolt", "no_bid", "not class 8.8", "Line 3: HB-88", "Accept, PO 7"])(
    "%j settles nothing",
    (words) => {
      expect(() => read(words, [bolt, count])).toThrow(/does not settle|no question/);
    },
  );
});
