import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useFormat } from "@/components/ui/use-format";
import type { Insights } from "@/lib/contracts/insights";
import { formatDuration, formatShare } from "@/lib/domain/format";
import { type Headline, headlinesOf } from "@/lib/domain/headlines";
import { type Bar, Bars, Histogram } from "./charts";
import { ProjectionPanel, type ProjectionProps } from "./projection-panel";

type MeasureProps = { headline: Headline; note: string; isWide?: boolean; children: ReactNode };

function Measure({ headline: { name, value, caption }, note, isWide, children }: MeasureProps) {
  return (
    <section
      aria-label={name}
      className={clsx(
        "grid min-w-0 gap-x-10 gap-y-4 bg-surface p-4 @xl:px-5",
        isWide && "@xl:col-span-2 @xl:grid-cols-2",
      )}
    >
      <div>
        <h2 className="font-semibold">{name}</h2>
        <p
          className={clsx(
            "mt-1 text-[1.75rem]/9 tracking-tight tabular-nums",
            value === null ? "font-light text-muted" : "font-semibold",
          )}
        >
          {value ?? "—"}
        </p>
        <p className="text-xs text-muted">{caption}</p>
      </div>
      <div className="self-end">
        {children}
        <p className="mt-3 text-xs text-muted">{note}</p>
      </div>
    </section>
  );
}

function Measures({ insights }: { insights: Insights }) {
  const { quotes, timeToQuote, sent, margin, savings, currency, quotesInOtherCurrencies } = insights;
  const format = useFormat(currency);
  const { quantity, money, count } = format;
  const headlines = headlinesOf(insights, format.locale);

  const share = (name: string, size: number, whole: number): Bar => ({
    name,
    size,
    whole,
    figure: `${quantity(size)} of ${quantity(whole)}`,
    tone: "good",
  });
  const tally = (name: string, size: number): Bar => ({ name, size, figure: quantity(size) });
  const saving = (name: string, amount: string): Bar => ({
    name,
    size: Number(amount),
    whole: Number(savings.total),
    figure: money(amount),
  });
  const leftOut =
    quotesInOtherCurrencies > 0
      ? ` Leaves out ${count(quotesInOtherCurrencies, "quote")} not in ${currency}.`
      : "";

  return (
    <div className="grid gap-px overflow-hidden rounded-lg border bg-line @xl:grid-cols-2">
      <Measure headline={headlines.time} note="Quotes by time taken, with any wait for the rep’s answers.">
        <Histogram
          label="Quotes by time taken"
          bands={timeToQuote.bands}
          writeBound={(seconds) => formatDuration(seconds, format)}
          writeCount={quantity}
        />
      </Measure>
      <Measure
        headline={headlines.unasked}
        note="A quote counts if it was priced with no question, edit or approval."
      >
        <Bars
          label="Needed nobody"
          bars={[
            share("Lines", insights.linesUnasked, insights.lines),
            share("Quotes", insights.quotesUnasked, quotes),
          ]}
        />
      </Measure>
      <Measure
        headline={headlines.margin}
        note={`Quotes by margin on landed cost.${margin.orderedPercent ? ` Orders made ${format.margin(margin.orderedPercent)}.` : ""}${leftOut}`}
      >
        <Histogram
          label="Quotes by margin"
          bands={margin.bands}
          writeBound={(percent) => formatShare(percent, 100, format)}
          writeCount={quantity}
        />
      </Measure>
      <Measure
        headline={headlines.winRate}
        note="Sent quotes. The rate leaves out the open and the withdrawn."
      >
        <Bars
          label="Sent quotes by outcome"
          bars={[
            { ...tally("Ordered", sent.ordered), tone: "good" },
            tally("Declined", sent.declined),
            tally("Expired", sent.expired),
            tally("Withdrawn", sent.cancelled),
            tally("Open", sent.open),
          ]}
        />
      </Measure>
      <Measure
        isWide
        headline={headlines.savings}
        note={`${savings.simulated ? "Simulated suppliers say nothing of what yours would give." : "Only an order makes a saving real."}${leftOut}`}
      >
        <Bars
          label="Savings"
          bars={[
            saving("By bargaining", savings.bargaining),
            saving("By splitting", savings.splitting),
            { ...saving("Part on orders", savings.ordered), tone: "good" },
          ]}
        />
      </Measure>
    </div>
  );
}

/** The measures, and beside them what they would mean for a workload. It fits the width that it is given. */
export function Results(props: ProjectionProps) {
  return (
    <div className="@container">
      <div className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_clamp(20rem,32%,27rem)]">
        <Measures insights={props.insights} />
        <ProjectionPanel {...props} />
      </div>
    </div>
  );
}
