import { z } from "zod";
import type { Caller } from "@/lib/accounts/auth";
import { Basket, PricingAnswer, type PricingQuestion } from "@/lib/contracts/pricing";
import { needsBySku } from "@/lib/domain/supplier-offer";
import type { Content } from "@/lib/platform/a2a/agent";
import type { Status } from "@/lib/platform/a2a/task-store";
import { objectIn } from "@/lib/platform/process/text";
import { knownSuppliers, suppliersFor } from "@/lib/systems/suppliers";
import { EXAMPLE_BASKET } from "./card";
import type { Sourcing } from "./sourcing";
import { questionStatus } from "./steps/ask-about-date";

type Reception = { work: Sourcing | null; status: Status };

/** A misspelt `needBy` must not pass as a basket without a date, so unknown fields are refused. */
const wantedBasket = (slugs: string[]) =>
  Basket.extend({ suppliers: z.array(z.enum(slugs)).optional() })
    .strict()
    .transform(({ lines, ...terms }): z.input<typeof Basket> => ({
      ...terms,
      lines: [...needsBySku(lines)].map(([sku, quantity]) => ({ sku, quantity })),
    }))
    .pipe(Basket);

/** A client that sends only text may put its JSON there, among other words or in a code fence. */
const dataOf = ({ text, data }: Content) => (data.length > 0 ? data[0] : objectIn(text));

function askForBasket(problem: string): Reception {
  const request =
    "Send the basket as JSON, in a data part or as text. The agent card has its schema. For example:";
  const text = `${problem}\n${request} ${JSON.stringify(EXAMPLE_BASKET)}`;
  return { work: null, status: { state: "INPUT_REQUIRED", text } };
}

function receiveBasket(message: Content, { workspace: { business } }: Caller): Reception {
  const data = dataOf(message);
  if (data === undefined) return askForBasket("Which items should I source, and how many of each?");
  const known = knownSuppliers(business);
  const parsed = wantedBasket(known.map(({ slug }) => slug)).safeParse(data);
  if (!parsed.success) {
    const causes = z.prettifyError({ issues: parsed.error.issues.slice(0, 3) });
    return askForBasket(`That basket is not valid.\n${causes.slice(0, 1000)}`);
  }

  const basket = parsed.data;
  const invited = basket.suppliers ?? suppliersFor(business.suppliers).map(({ slug }) => slug);
  const seats = known
    .filter(({ slug }) => invited.includes(slug))
    .map(({ slug, name }) => ({
      supplier: slug,
      name,
      missing: null,
      carried: null,
      renewals: 0,
      offers: [],
      bids: [],
      bidInRound: null,
      bidReason: null,
    }));
  return {
    work: {
      basket,
      seats,
      timeZone: "UTC",
      round: 0,
      reportedRound: null,
      bargainingOver: false,
      question: null,
      inTimeOnly: false,
      award: null,
      previousAward: null,
      firmOffersRetaken: false,
    },
    status: { state: "WORKING", text: "Asking the suppliers for their offers." },
  };
}

function receiveAnswer(sourcing: Sourcing, question: PricingQuestion, message: Content): Reception {
  const optionId = PricingAnswer.safeParse(dataOf(message)).data?.optionId ?? message.text;
  const option = question.options.find(({ id }) => id === optionId.trim().toLowerCase());
  if (!option)
    return { work: sourcing, status: questionStatus(question, "That is not one of the options. ") };

  const choice = option.needBy
    ? { basket: { ...sourcing.basket, needBy: option.needBy } }
    : { inTimeOnly: true };
  return {
    work: { ...sourcing, ...choice, question: null, bargainingOver: false },
    status: { state: "WORKING", text: `Going on as chosen: ${option.label}.` },
  };
}

/** A task waits for one of two things: its basket, or the answer to its question. */
export function receive(sourcing: Sourcing | null, message: Content, caller: Caller): Reception {
  return sourcing?.question
    ? receiveAnswer(sourcing, sourcing.question, message)
    : receiveBasket(message, caller);
}
