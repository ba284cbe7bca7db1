import { z } from "zod";
import { defineTool } from "@/lib/platform/mcp/tool";
import { FoundItem } from "./catalog";
import { AnswerBody, EditBody, QuoteDetailsBody, QuoteListQuery } from "./commands";
import { Customer } from "./customer";
import { InstructionBody } from "./instructions";
import { QuoteList, QuoteSummary } from "./quote";
import { QuoteOutline } from "./quote-outline";
import { ROLES } from "./status";
import { Handle, IdempotencyKey, text } from "./values";

// The tools that are not commands, and the arguments of those that are. Every description is read by a model.

export const LINES_PER_PAGE = 25;

/** Before the key that `request_quote` was given, it names the quote. The card knows no more until that call returns. */
export const KEY_PREFIX = "key:";

const quote = text(220).min(1).describe('The quote\'s number, such as "Q-1001", or its handle');
const waitSeconds = z
  .number()
  .min(0)
  .max(50)
  .default(20)
  .describe("The longest to wait while the status is working. It returns as soon as that ends");
const revision = z
  .int()
  .describe("The quote's revision when you last read it. The call is refused if it has changed since");
const limit = (usual: number, most: number) => z.int().min(1).max(most).default(usual);

/** What every tool that acts on one quote takes. */
export const OnQuote = z.object({ quote, waitSeconds });

export const SendInput = z.object({ revision });
export const CancelInput = z.object({ revision: revision.optional() });

export const AnswerInput = z.object({
  questionId: AnswerBody.shape.questionId.describe("The id of one of the quote's questions"),
  optionId: AnswerBody.shape.optionId.describe("The id of one of that question's options"),
  value: AnswerBody.shape.value.describe(
    'Instead of an option, by the question\'s kind: a SKU for item, "40" or "3 boxes" for quantity, "12.50" for price, or any words if it has takesText',
  ),
});

export const EditInput = z.object({
  revision,
  instruction: InstructionBody.shape.text
    .optional()
    .describe(
      'The change in plain words, such as "5% off line 1" or "add 10 x <SKU>", or the customer\'s ' +
        "follow-up e-mail. It is refused, with the reason, if any part is unclear",
    ),
  changes: EditBody.shape.changes
    .optional()
    .describe(
      'Exact changes. lineId is a line\'s id, such as "L2", not its number. Money is a decimal string. quantity is ' +
        "the new total, in the line's unit unless unit names a pack. Leave out what stays: null clears a detail, " +
        "and a null unitPrice goes back to the customer's usual price. no_bid tells the buyer that a line is not " +
        "quoted, and drop_line removes it. add_non_stock is for goods that search_items does not find. " +
        "set_details with discountPercent discounts every line, and its shipTo is this quote's delivery address. " +
        "add_option offers another quantity or item in place of a line, outside the total, for the buyer to pick. " +
        "restore_skipped takes a position in skipped, from 0. notes and note are shown to the buyer",
    ),
  changeRequest: EditBody.shape.changeRequest.describe(
    "Only if the buyer has several open requests: the one that this edit answers, exactly. The others stay open",
  ),
});

export const LinePage = z.object({
  search: text(200)
    .optional()
    .describe("Gives only the lines that have all of these words, or this line number, and their questions"),
  offset: z.int().nonnegative().default(0).describe("How many lines to pass over"),
  limit: limit(LINES_PER_PAGE, 100).describe("The most lines to give"),
});
export type LinePage = z.infer<typeof LinePage>;

export const deskTools = {
  requestQuote: defineTool({
    name: "request_quote",
    title: "Start a quote",
    description:
      "Starts a new quote from a customer's request. The desk matches the lines to the catalog, prices them, holds " +
      "stock and bargains with suppliers for any shortfall. Nothing reaches the customer until send_quote.",
    effect: "idempotent-write",
    additive: true,
    input: z.object({
      key: IdempotencyKey.describe(
        "Make up a unique string for each new request. Use it again only to retry: that returns the same quote",
      ),
      text: z
        .string()
        .describe("The request as the customer wrote it, such as a whole e-mail. Do not tidy it"),
      customerId: QuoteDetailsBody.shape.customerId.describe(
        "An id from search_customers, for their prices. Without it the desk looks for the sender in the text",
      ),
      needBy: QuoteDetailsBody.shape.needBy.describe("When the customer needs the goods, as YYYY-MM-DD"),
      waitSeconds,
    }),
    output: QuoteOutline,
  }),
  getQuote: defineTool({
    name: "get_quote",
    title: "Read a quote",
    description:
      "Reads one quote: its status, total, open questions, a page of its lines, and links to its page and PDF. " +
      "Waits while the status is working.",
    effect: "read",
    input: OnQuote.extend(LinePage.shape),
    output: QuoteOutline,
  }),
  listQuotes: defineTool({
    name: "list_quotes",
    title: "List and find quotes",
    description: "Lists the desk's quotes, newest first, without their lines. Filters can be combined.",
    effect: "read",
    input: z.object({
      search: QuoteListQuery.shape.search.describe(
        "Words that must all appear in a quote: its number, customer's name, reference, PO number, SKUs or goods",
      ),
      status: QuoteListQuery.shape.status,
      turn: z.enum(ROLES).optional().describe("Only the quotes that wait for a rep, or for a manager"),
      cursor: z.int().positive().max(2_000_000_000).optional().describe("The nextCursor of the last page"),
      limit: limit(20, 50),
    }),
    output: z.object({
      quotes: z.array(
        z.object({
          quote: QuoteOutline.shape.quote,
          ...QuoteSummary.omit({ id: true, buyerUrl: true, updatedAt: true }).shape,
        }),
      ),
      nextCursor: QuoteList.shape.nextCursor,
      waitingFor: QuoteList.shape.waiting.describe("How many of all quotes wait for each role"),
    }),
  }),
  searchItems: defineTool({
    name: "search_items",
    title: "Search the catalog",
    description:
      "Finds catalog items by description, SKU or part number, best match first, with the stock available. " +
      "unitPrice is for one unit in the smallest order, and a larger order may cost less. One item per search.",
    effect: "read",
    input: z.object({
      search: text(200).min(1).describe('Such as "hex bolt M8 x 40 zinc", without a quantity'),
      customerId: Handle.optional().describe("For this customer's prices and own part numbers"),
      quote: quote
        .optional()
        .describe("A quote's number, to search as its customer, for an item to put on it"),
      limit: limit(10, 20),
    }),
    output: z.object({ currency: z.string(), items: z.array(FoundItem) }),
  }),
  searchCustomers: defineTool({
    name: "search_customers",
    title: "Search customers",
    description:
      "Finds customers by name, contact, e-mail address or id. Other tools take the id as customerId.",
    effect: "read",
    input: z.object({
      search: text(200).default("").describe("Words that must all appear. Leave it out to list customers"),
      limit: limit(10, 50),
    }),
    output: z.object({
      customers: z.array(
        Customer.pick({ id: true, name: true, contact: true, email: true, priceLevel: true, terms: true }),
      ),
      matchCount: z.int(),
      unreadable: z
        .array(z.string())
        .describe("Customers that match, but cannot be quoted until the ERP is corrected"),
    }),
  }),
};
