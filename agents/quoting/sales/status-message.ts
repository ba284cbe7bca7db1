import { type BuyerView, shipToOf } from "@/lib/contracts/offer";
import type { SalesQuestion, SalesStatus } from "@/lib/contracts/sales";
import { choicesIn, replacedNumber } from "@/lib/domain/options";
import { makeOf, purchaseOrder } from "@/lib/domain/wording";
import type { Status } from "@/lib/platform/a2a/task-store";
import { onOneLine } from "../views/wording";
import type { Standing } from "./standing";

// The reader may be a program that has seen nothing but the card, so money and dates are never in a locale's format.

const MOST_LINES = 50;
const FOLLOW =
  "A person may have to look at it, which can take days. Follow the task with SubscribeToTask or GetTask.";

type Move = SalesStatus["next"][number];

export const REQUEST = {
  action: "request",
  description: "Ask for a quote, in text, data or a file's bytes",
  text: "100 x hex bolt M8 x 40 class 8.8",
  data: { lines: [{ description: "hex bolt M8 x 40 class 8.8", quantity: 100 }] },
} satisfies Move;

function answering(questions: SalesQuestion[]): Move {
  const answers = questions
    .slice(0, 2)
    .map(({ id, line, options }) => ({ id, line, optionId: options[0]?.id }));
  return {
    action: "answer",
    description: 'Answer some or all, with an option\'s id, or with a SKU or a quantity ("value" in data)',
    text: answers.map(({ line, optionId }) => `Line ${line}: ${optionId}`).join("; "),
    data: { action: "answer", answers: answers.map(({ id, optionId }) => ({ questionId: id, optionId })) },
  };
}

const BEFORE_AN_OFFER: Move[] = [
  {
    action: "counter",
    description: "Ask the seller for a change",
    text: "Change: make line 1 200",
    data: { action: "counter", message: "Make line 1 200" },
  },
  { action: "decline", description: "Withdraw the request", text: "Cancel", data: { action: "decline" } },
];

function answeringOffer(offer: string | null): Move[] {
  const poNumber = "<your PO number>";
  return [
    {
      action: "accept",
      description: 'Order it. For only some lines, add "lines 1 and 3" ("lineIds" in data). Say nothing else',
      text: `Accept ${offer}, PO ${poNumber}`,
      data: { action: "accept", offer, poNumber },
    },
    {
      action: "counter",
      description: "Ask for other prices, quantities or terms. A person answers",
      text: "Counter: 3% off line 1",
      data: { action: "counter", offer, message: "3% off line 1" },
    },
    {
      action: "decline",
      description: "Decline it",
      text: `Decline ${offer}`,
      data: { action: "decline", offer },
    },
  ];
}

const questionText = ({ line, source, prompt, options }: SalesQuestion) =>
  [`Line ${line}, "${source}": ${prompt}`, ...options.map(({ id, label }) => `  ${id}: ${label}`)].join("\n");

function offerText(offerId: string | null, view: BuyerView): string {
  const { options, notQuoted, seller, freight, total, validUntil, terms, notes, declinedRequests } = view;
  const replaced = replacedNumber(view);
  const rows = [
    ...choicesIn(view)
      .flat()
      .map(({ number, quantity, unit, sku, description, unitPrice, amount, promisedDate, ...line }) =>
        [
          `Line ${number}: ${quantity} ${unit} of ${sku ? `${sku}, ` : ""}${description}, at ${unitPrice} = ${amount}`,
          "optionFor" in line && `An option in place of line ${replaced(line)}, and not in the total`,
          makeOf(line) && `Make: ${makeOf(line)}`,
          line.discount && `That is ${line.discount.percent}% off ${line.discount.from}`,
          promisedDate && `Ships by ${promisedDate}`,
          line.substituteFor && `A substitute for "${line.substituteFor}"`,
          ...line.remarks,
        ]
          .filter(Boolean)
          .join(". "),
      ),
    ...notQuoted.map(({ number, source }) => `Line ${number} is not quoted: "${source}"`),
  ];
  return [
    declinedRequests.length > 0 && "The seller has read your counter, and keeps the offer as it is.",
    `Offer ${offerId} from ${seller.companyName} comes to ${total} ${seller.currency} before tax, and is valid through ${validUntil}. It replaces any earlier offer.`,
    ...rows.slice(0, MOST_LINES),
    rows.length > MOST_LINES && `And ${rows.length - MOST_LINES} more lines.`,
    options[0] &&
      `To pick an option, list every line that you order, with the option in place of its line, as in "lines ${options[0].number}" ("lineIds": ["${options[0].id}"] in data).`,
    freight && `Freight, included in the total: ${freight}`,
    view.tax && `Tax at ${view.taxPercent}%: ${view.tax}. Total with tax: ${view.totalWithTax}`,
    shipToOf(view) && `Ship to: ${onOneLine(shipToOf(view))}`,
    `Terms: ${terms}`,
    notes && `Notes: ${notes}`,
    `The artifact offer-${offerId} has all of it, as data and as a PDF.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describe(
  { stage, questions, offerId }: Standing,
  view?: BuyerView,
): [Status["state"], string, Move[]] {
  const order = view?.order;
  const ASK_AGAIN = "Nothing was ordered. A new request starts a new task.";
  const stages: Record<typeof stage, () => ReturnType<typeof describe>> = {
    request_needed: () => [
      "INPUT_REQUIRED",
      "Which items should be quoted, and how many of each?",
      [REQUEST],
    ],
    preparing: () => ["WORKING", `The seller is preparing your offer. ${FOLLOW}`, BEFORE_AN_OFFER],
    questions: () => [
      "INPUT_REQUIRED",
      questions.map(questionText).join("\n"),
      [answering(questions), ...BEFORE_AN_OFFER],
    ],
    open: () => ["INPUT_REQUIRED", view ? offerText(offerId, view) : "", answeringOffer(offerId)],
    change_requested: () => [
      "WORKING",
      `The seller has your counter, and nothing has been ordered. ${FOLLOW} Offer ${offerId} stands until it is revised.`,
      answeringOffer(offerId),
    ],
    confirming: () => ["WORKING", "The seller has your order, and is checking stock and dates.", []],
    under_review: () =>
      offerId
        ? ["WORKING", `The seller has your order, and has not yet confirmed it. ${FOLLOW}`, []]
        : [
            "WORKING",
            `Your order could not be confirmed as quoted, so nothing has been ordered. A new offer will follow. ${FOLLOW}`,
            BEFORE_AN_OFFER,
          ],
    ordered: () => [
      "COMPLETED",
      `Order ${order?.number} is confirmed${order?.poNumber ? ` for your ${purchaseOrder(order.poNumber)}` : ""}, at ${order?.total} ${view?.seller.currency} before tax${order?.totalWithTax ? `, and ${order.totalWithTax} with it` : ""}.`,
      [],
    ],
    declined: () => ["CANCELED", `You have ended this request. ${ASK_AGAIN}`, []],
    expired: () => ["CANCELED", `The offer has expired. ${ASK_AGAIN}`, []],
    withdrawn: () => ["REJECTED", `The seller has withdrawn this quote. ${ASK_AGAIN}`, []],
  };
  return stages[stage]();
}

type Details = { quote?: string; view?: BuyerView; problem?: string; receipt?: string };

/** Says where things stand and what can be sent next, in words and in data. `receipt` answers the last message. */
export function statusMessage(standing: Standing, { quote, view, problem, receipt }: Details = {}): Status {
  const { stage, questions, offerId: id } = standing;
  const [state, news, next] = describe(standing, view);
  const moves = next.map(
    ({ description, text, data }) => `- ${description}: "${text}" or ${JSON.stringify(data)}`,
  );
  const text = [
    problem ? `Your message changed nothing. ${problem}` : receipt,
    news,
    moves.length > 0 &&
      ["You can send one of these with this task's id, as text or as data:", ...moves].join("\n"),
  ];
  const data: SalesStatus = { stage, quote, problem, next, ...(questions.length > 0 && { questions }) };
  if (id && view) {
    const { total, seller, validUntil, declinedRequests } = view;
    data.offer = { id, total, currency: seller.currency, validUntil, declinedRequests };
    if (view.totalWithTax) data.offer.totalWithTax = view.totalWithTax;
  }
  return { state, text: text.filter(Boolean).join("\n\n"), data };
}
