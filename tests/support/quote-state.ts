import { QuoteState } from "@/agents/quoting/state";

const request = {
  text: "",
  skipped: [],
  table: null,
  sender: { company: null, contact: null, email: null },
  reference: null,
  needBy: null,
  notices: [],
  fileName: null,
};

/** A stored quote, for testing the process without a server. */
export function quoteState(fields = {}) {
  const identity = { id: "q", number: "Q-1", workspaceId: "w", createdAt: new Date().toISOString() };
  const details = { catalog: null, currency: "USD", customer: null, reference: null, needBy: null, request };
  return QuoteState.parse({ ...identity, ...details, ...fields });
}
