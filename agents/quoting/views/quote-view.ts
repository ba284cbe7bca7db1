import { config } from "@/lib/config/config";
import { NegotiationView, Quote } from "@/lib/contracts/quote";
import { SALES_AGENT } from "@/lib/contracts/sales";
import type { Settings } from "@/lib/contracts/workspace";
import { marginPercent } from "@/lib/domain/approval";
import { dateIn } from "@/lib/domain/calendar";
import { toMargin } from "@/lib/domain/money";
import { allowedActions } from "../commands/table";
import { buyerUrl } from "../documents/offers";
import { linesInPlay } from "../lines/progress";
import { totalsOf } from "../lines/totals";
import { nextStep, statusOf, STEPS, turnOf } from "../process";
import { approvalOf } from "../rules/approval";
import { isReliedOn } from "../rules/negotiations";
import { openQuestions } from "../rules/questions";
import { standingOf } from "../sales/standing";
import { policyOf, type QuoteState, shipAddressOf, standingOffer } from "../state";
import { lineView } from "./line-view";
import { noticesOf } from "./notices";
import { validUntilOf } from "./offer-document";
import { isSimulated, savingsOf } from "./savings";

const STEP_LABELS: Quote["steps"] = {
  ...Object.fromEntries(STEPS.map(({ name, label, stage }) => [name, { label, stage }])),
  [SALES_AGENT]: { label: "Answering the buyer’s agent", stage: "Send" },
};

function buyerAgentOf(quote: QuoteState): Quote["buyerAgent"] {
  if (!quote.buyerAgent || quote.buyerAgent.isCutOff) return null;
  return { taskId: quote.buyerAgent.taskId, questionIds: standingOf(quote).questions.map(({ id }) => id) };
}

/** The quote as the desk sees it. Everything here is worked out from the stored state. */
export function quoteView(quote: QuoteState, settings: Settings): Quote {
  const { id, number, revision, version, createdAt, catalog, currency, request, reference, needBy } = quote;
  const { notes, freight, poNumber, records, failure, history, acceptance } = quote;
  const status = statusOf(quote);
  const offer = standingOffer(quote);
  const today = dateIn(settings.timeZone);
  const orderDay = acceptance ? dateIn(settings.timeZone, new Date(acceptance.at)) : today;
  const accepted = acceptance && new Set(acceptance.lineIds);
  const lines = quote.lines.map((line) => lineView(line, quote, orderDay, accepted?.has(line.id) ?? null));
  const order = acceptance && totalsOf(quote, linesInPlay(quote));
  const selling = lines.flatMap((line) =>
    line.amount && (line.accepted ?? line.optionFor === null) ? { ...line, amount: line.amount } : [],
  );

  return {
    id,
    number,
    status,
    turn: turnOf(quote, status),
    revision,
    version,
    createdAt,
    step: nextStep(quote),
    queued: false,
    steps: STEP_LABELS,
    actions: allowedActions(quote, status),
    catalog,
    currency,
    request,
    customer: Quote.shape.customer.parse(quote.customer),
    buyerAgent: buyerAgentOf(quote),
    reference,
    needBy,
    validUntil: validUntilOf(quote, settings, today),
    shipTo: shipAddressOf(quote),
    notes,
    lines: lines.filter(({ optionFor }) => optionFor === null),
    options: lines.filter(({ optionFor }) => optionFor !== null),
    questions: openQuestions(quote),
    answers: quote.answers,
    feedback: quote.handback || quote.ending || acceptance ? null : quote.feedback,
    notices: noticesOf(quote),
    freight,
    ...totalsOf(quote),
    orderTotal: order?.total ?? null,
    orderTax: order?.tax ?? null,
    orderTotalWithTax: order?.totalWithTax ?? null,
    marginPercent: toMargin(marginPercent(selling)),
    savings: savingsOf(quote),
    holdExpiresAt: quote.hold.expiresAt,
    holdReleased: quote.hold.released,
    negotiations: quote.negotiations.map((negotiation) =>
      NegotiationView.parse({
        ...negotiation,
        current: isReliedOn(quote, negotiation),
        roundBudget: negotiation.message?.rounds ?? 0,
        ownAgent: config.pricingAgent.builtIn,
        simulated: isSimulated(negotiation),
      }),
    ),
    approval: approvalOf(quote),
    thresholds: policyOf(quote).approval,
    offer: offer && { offerToken: offer.token, buyerUrl: buyerUrl(offer.token), sentAt: offer.sentAt },
    poNumber,
    records,
    failure,
    history,
  };
}
