import { clsx } from "clsx";
import Link from "next/link";
import { useRef } from "react";
import { CommandButton } from "@/components/quote/actions/command-button";
import { QuoteContext, useQuote, useQuoteFormat } from "@/components/quote/quote-context";
import type { Question, Quote } from "@/lib/contracts/quote";
import { Answers } from "../run/answers";
import { OpenQuote } from "../run/open-quote";
import { negotiationOf, questionOf, useStanding } from "../run/use-standing";
import { CostChart } from "./cost-chart";
import { BargainingPane, BlankLines, NoChart, Plan, QuotePane } from "./panes";
import { savingOf, workingMs } from "./payoff";
import { RunLines } from "./run-lines";
import { SupplierOffers } from "./supplier-offers";

function Asking({ question, onAnswer }: { question: Question; onAnswer: () => void }) {
  const { id, lines, options } = useQuote();
  const line = [...lines, ...options].find((one) => one.id === question.lineId);
  return (
    <div className={clsx("animate-arrive space-y-4 py-5", line && "my-auto")}>
      {line && (
        <div className="wrap-anywhere">
          <p className="line-clamp-2 text-xl font-medium tracking-tight">“{line.source}”</p>
          <p className="mt-1 text-muted">{question.prompt}</p>
        </div>
      )}
      <Answers question={question} onAnswer={onAnswer} className="grid gap-2" />
      <p className="text-[0.8125rem] text-muted">
        For another answer,{" "}
        <Link href={`/quotes/${id}`} prefetch={false} className="text-ink link">
          go on at the desk
        </Link>
        .
      </p>
    </div>
  );
}

/** Why there is no chart, once it is clear that there will be none. */
function noChartReason(quote: Quote): string | null {
  if (quote.step) return null;
  if (quote.failure) return "Nothing is lost. The run can go on from where it stopped.";
  if (quote.lines.some(({ backordered }) => backordered > 0))
    return "No supplier can deliver what is short, so it goes on backorder.";
  if (quote.lines.some(({ held }) => held.length > 0))
    return "Stock covers it all, so there is nothing to bargain for. Raise a quantity to bring the suppliers in.";
  return "Name goods from the catalog in the e-mail, and run it again.";
}

function Bargaining() {
  const quote = useQuote();
  const negotiation = negotiationOf(quote);
  const hasPrices = negotiation?.rounds.some(({ bestLandedCost }) => Number(bestLandedCost) > 0);
  const reason = noChartReason(quote);
  return (
    <>
      {negotiation && hasPrices && !quote.failure ? (
        <CostChart negotiation={negotiation} />
      ) : (
        <NoChart>
          {reason && <p className="max-w-sm bg-canvas px-4 py-2 text-base text-balance">{reason}</p>}
          <CommandButton command="resume" variant="accent" size="large">
            Resume
          </CommandButton>
        </NoChart>
      )}
      {negotiation ? <SupplierOffers negotiation={negotiation} /> : quote.step && <Plan />}
    </>
  );
}

function totalName({ lines, tax }: Quote): string {
  if (lines.some(({ amount, progress }) => amount === null && progress !== "no_bid")) return "Total so far";
  return tax === null ? "Total" : "Total before tax";
}

function Panes() {
  const quote = useQuote();
  const { money, locale } = useQuoteFormat();
  const { events, ...standing } = useStanding();
  const heading = useRef<HTMLDivElement>(null);
  const [question, negotiation] = [questionOf(quote), negotiationOf(quote)];
  const { lines, total, savings } = quote;

  const seconds = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const saved = savingOf(quote, negotiation);
  const saving = {
    value: saved && money(saved),
    isReal: negotiation?.simulated === false,
    className: Number(saved) > 0 ? "text-positive" : undefined,
    ...(Number(savings?.splitting) > 0 && { note: "By bargaining and splitting" }),
  };

  return (
    <>
      <BargainingPane
        heading={{ ...standing, ref: heading }}
        time={events.length > 0 ? `${seconds.format(workingMs(events) / 1000)} s` : undefined}
        saving={saving}
      >
        {question ? (
          <Asking
            key={question.id}
            question={question}
            onAnswer={() => heading.current?.focus({ preventScroll: true })}
          />
        ) : (
          <Bargaining />
        )}
      </BargainingPane>
      <QuotePane
        action={<OpenQuote />}
        total={{
          name: totalName(quote),
          value: lines.some(({ amount }) => amount !== null) ? money(total) : null,
        }}
      >
        {lines.length > 0 ? <RunLines /> : <BlankLines />}
      </QuotePane>
    </>
  );
}

export function RunPanes({ quote }: { quote: Quote }) {
  return (
    <QuoteContext key={quote.id} value={quote}>
      <Panes />
    </QuoteContext>
  );
}
