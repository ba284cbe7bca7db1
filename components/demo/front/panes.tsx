import { clsx } from "clsx";
import type { ReactNode } from "react";
import { RunHeading, type RunHeadingProps } from "../run/run-heading";

// The frames of the live run. They are the same size before, during and after it, so that nothing moves.

type PaperProps = {
  title: string;
  action?: ReactNode;
  footer: ReactNode;
  className: string;
  children: ReactNode;
};

/** The request, or the quote. */
export function Paper({ title, action, footer, className, children }: PaperProps) {
  return (
    <div className={clsx("flex min-w-0 flex-col rounded-xl border bg-surface shadow-xs lg:my-4", className)}>
      <div className="flex h-13 shrink-0 items-center justify-between gap-3 border-b px-5">
        <h2 className="font-semibold">{title}</h2>
        {action}
      </div>
      {children}
      <div className="flex h-24 shrink-0 items-center gap-2 border-t px-5">{footer}</div>
    </div>
  );
}

type FigureProps = { name: string; value?: string | null; note?: string; className?: string };

function Figure({ name, value, note, className }: FigureProps) {
  return (
    <dl className="min-w-0">
      <dt className="text-[0.8125rem] text-muted">{name}</dt>
      <dd
        className={clsx(
          "text-2xl/9 tracking-[-0.03em] whitespace-nowrap tabular-nums xl:text-[2rem]/10",
          value ? ["font-semibold", className] : "font-light text-muted",
        )}
      >
        {value ?? "—"}
      </dd>
      {note && <dd className="truncate text-xs text-muted">{note}</dd>}
    </dl>
  );
}

type BargainingPaneProps = {
  heading: RunHeadingProps;
  time?: string;
  saving?: Omit<FigureProps, "name"> & { isReal?: boolean };
  children: ReactNode;
};

export function BargainingPane({ heading, time, saving, children }: BargainingPaneProps) {
  return (
    <div className="dark z-1 flex max-xl:min-h-164 min-h-150 min-w-0 flex-col rounded-2xl border bg-canvas text-ink scheme-dark shadow-popup dark:border-line-strong">
      <div className="flex grow flex-col px-5 pt-5 sm:px-7 sm:pt-6">
        <RunHeading {...heading} />
        {children}
      </div>
      <div className="grid h-28 shrink-0 grid-cols-2 items-start pt-4.5 gap-4 border-t px-5 sm:px-7">
        <Figure name="Time taken" value={time} note="The agents’ time only" />
        <Figure
          name={saving?.isReal ? "Saving" : "Simulated saving"}
          note="Against opening prices"
          {...saving}
        />
      </div>
    </div>
  );
}

type QuotePaneProps = { action?: ReactNode; total?: FigureProps; children: ReactNode };

export function QuotePane({ action, total, children }: QuotePaneProps) {
  return (
    <Paper
      title="The quote"
      action={action}
      footer={<Figure name="Total" {...total} />}
      className="lg:rounded-l-none lg:border-l-0"
    >
      <div className="grid min-h-88 grow grid-cols-1 px-5 py-1">{children}</div>
    </Paper>
  );
}

/** Stands where the chart will be. */
export function NoChart({ children }: { children?: ReactNode }) {
  return (
    <div className="my-4 flex min-h-36 grow flex-col items-center justify-center gap-3 bg-[radial-gradient(var(--color-line-strong)_1px,transparent_1px)] bg-size-[1rem_1rem] bg-center text-center">
      {children}
    </div>
  );
}

const PLAN = [
  ["Match", "Finds each line in the catalog, and asks where it is unsure."],
  ["Price and hold", "Takes this customer’s prices, and holds what is in stock."],
  ["Bargain", "Takes the rest to every supplier at once, round by round."],
];

export function Plan() {
  return (
    <ol className="mb-1">
      {PLAN.map(([title, text], index) => (
        <li key={title} className="grid grid-cols-[1.5rem_1fr] border-t py-2 text-[0.8125rem]/5">
          <span className="text-muted tabular-nums">{index + 1}</span>
          <span className="font-medium">{title}</span>
          <span className="col-start-2 text-muted">{text}</span>
        </li>
      ))}
    </ol>
  );
}

const BLANK_LINES = ["w-36", "w-28", "w-32", "w-36", "w-24", "w-32"];

export function BlankLines() {
  return (
    <div aria-hidden className="flex flex-col divide-y">
      {BLANK_LINES.map((width, row) => (
        <div key={row} className="flex grow items-center justify-between gap-4 **:rounded-full">
          <div className="space-y-2">
            <div className={`h-2 bg-line ${width}`} />
            <div className="h-1.5 w-20 bg-sunken" />
          </div>
          <div className="h-2 w-12 bg-sunken" />
        </div>
      ))}
    </div>
  );
}

export function IdlePanes({ children }: { children?: ReactNode }) {
  const heading = {
    title: "An e-mail has come in",
    detail: "Run it, and two agents quote it while you watch.",
  };
  return (
    <>
      <BargainingPane heading={heading}>
        <NoChart>{children}</NoChart>
        <Plan />
      </BargainingPane>
      <QuotePane>
        <BlankLines />
      </QuotePane>
    </>
  );
}
