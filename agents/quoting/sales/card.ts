import { z } from "zod";
import { SALES_AGENT, SalesReply, SalesRequest } from "@/lib/contracts/sales";
import { agentCard } from "@/lib/server/define-agent";
import { CONTENT_TYPES } from "../documents/download";
import { REQUEST } from "./status-message";

export const PATIENCE_SECONDS = 20;

const schemaOf = (schema: z.ZodType) => JSON.stringify(z.toJSONSchema(schema, { io: "input" }));

const QUOTING = [
  "Quotes a list of goods for the customer that your token names. Send it as text, as data, or as a file's bytes: a spreadsheet, a PDF, a Word document or an e-mail. No URL is fetched.",
  "One task runs from the request to the order. Every status message says what you can send next, in its text and in `next` in its data. Reply with the task's id.",
  "INPUT_REQUIRED is your turn: a question about an item or a quantity, or an offer. Each offer is an artifact, with data and a PDF.",
  `WORKING is the seller's turn, and may last for days. A blocking SendMessage waits only ${PATIENCE_SECONDS} s for a person, so follow the task with SubscribeToTask or GetTask.`,
  "The JSON Schema of a request in data:",
  schemaOf(SalesRequest),
];

const ORDERING = [
  "In a task that has a question or an offer: answer, counter, decline, or accept with a PO number. The task completes with the artifact `order`.",
  "Accepting places a binding order. Name the offer, and say nothing else. Other words go to the seller's rep as a counter, and order nothing.",
  "The JSON Schema of a reply in data:",
  schemaOf(SalesReply),
];

export const salesCard = agentCard(
  SALES_AGENT,
  {
    name: "Quotewire sales agent",
    description:
      "A distributor's quoting desk, for its customers' purchasing agents: request a quote, counter and order.",
    defaultInputModes: [
      "text/plain",
      "application/json",
      "text/csv",
      CONTENT_TYPES.xlsx,
      CONTENT_TYPES.pdf,
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
      CONTENT_TYPES.eml,
    ],
    defaultOutputModes: ["text/plain", "application/json", CONTENT_TYPES.pdf],
    skills: [
      {
        id: "request-quote",
        name: "Request a quote",
        description: QUOTING.join("\n"),
        tags: ["quote", "rfq", "purchasing"],
        examples: [REQUEST.text, JSON.stringify(REQUEST.data)],
      },
      {
        id: "answer-offer",
        name: "Counter or order",
        description: ORDERING.join("\n"),
        tags: ["order", "negotiation", "purchasing"],
        examples: [
          "Counter: 3% off line 1",
          "Accept Q-1001-r2, PO 4471",
          "Decline Q-1001-r1: too late for us",
        ],
      },
    ],
  },
  { description: "A customer's token, which the seller's sales rep issues. It decides who is quoted." },
);
