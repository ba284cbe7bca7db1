import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "@/components/ui/spinner";
import { StatusBadge } from "@/components/ui/status-badge";
import type { QuoteOutline } from "@/lib/contracts/quote-outline";
import { formatDate, formatMoney, formatPercent } from "@/lib/domain/format";
import { shownMargin } from "@/lib/domain/money";
import { CardLines } from "./card-lines";
import { CardNegotiation } from "./card-negotiation";
import { CardQuestions } from "./card-questions";
import type { Card } from "./live-quote";

function Heading({ quote }: { quote: QuoteOutline }) {
  const { number, status, customer, total, marginPercent, revision, stepLabel, questionCount } = quote;
  return (
    <header className="flex items-start justify-between gap-4 px-4 py-3">
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2">
          <h1 className="text-base font-semibold">{number}</h1>
          <span role="status" aria-label="Status" className="flex">
            <StatusBadge status={status} turn={questionCount > 0 ? "rep" : null} />
          </span>
        </div>
        <p className="text-xs wrap-anywhere text-muted">
          {customer?.name ?? "Walk-in customer"} · {stepLabel ?? `Revision ${revision}`}
        </p>
      </div>
      <div className="numeric">
        <p className="text-base font-semibold">
          <span className="sr-only">Total </span>
          {formatMoney(total, quote)}
        </p>
        {questionCount > 0 && !marginPercent && <p className="text-xs text-muted">so far</p>}
        {marginPercent && (
          <p className="text-xs text-muted">{formatPercent(shownMargin(marginPercent), quote)} margin</p>
        )}
      </div>
    </header>
  );
}

function Standing({ quote: { status, approval, failure } }: { quote: QuoteOutline }) {
  if (failure) return <p className="bg-danger-soft px-4 py-3 wrap-anywhere text-danger">{failure.message}</p>;
  if (status !== "needs_approval") return null;
  return (
    <div className="px-4 py-3">
      <p className="font-medium">A manager approves this on the quote’s page</p>
      <p className="text-muted">{approval.reasons.map(({ message }) => message).join(" ")}</p>
    </div>
  );
}

/** The card's frame may open no window, so the host does. */
function Link({ url, open, children }: Pick<Card, "open"> & { url: string | null; children: ReactNode }) {
  if (!url) return null;
  return (
    <a
      href={url}
      onClick={(event) => {
        event.preventDefault();
        open(url);
      }}
      className="inline-flex items-center gap-0.5 py-1 font-medium link"
    >
      {children}
      <ArrowUpRight aria-hidden className="size-3.5 text-muted" />
    </a>
  );
}

export function QuoteCard({ quote, failure, isBehind, answer, open }: Card) {
  if (failure) {
    return (
      <p role="alert" className="px-4 py-3 wrap-anywhere whitespace-pre-line text-muted">
        {failure}
      </p>
    );
  }
  if (!quote) {
    return (
      <p role="status" className="flex items-center gap-2 px-4 py-3 text-muted">
        <Spinner /> Waiting for the quote
      </p>
    );
  }

  const { links, negotiation, validUntil } = quote;
  return (
    <div className="divide-y">
      <Heading quote={quote} />
      <Standing quote={quote} />
      <CardQuestions quote={quote} answer={answer} />
      <CardLines quote={quote} />
      {negotiation && <CardNegotiation negotiation={negotiation} conventions={quote} />}
      <footer className="flex flex-wrap items-center gap-x-4 px-4 py-2 text-xs">
        <Link url={links.page} open={open}>
          Open the quote
        </Link>
        <Link url={links.pdf} open={open}>
          {links.buyer ? "PDF" : "Draft PDF"}
        </Link>
        <Link url={links.buyer} open={open}>
          Buyer’s page
        </Link>
        <p className={`grow py-1 sm:text-right ${isBehind ? "text-warning" : "text-muted"}`}>
          {isBehind
            ? "Cannot reach the desk. This may be out of date."
            : `Valid until ${formatDate(validUntil, quote)}`}
        </p>
      </footer>
    </div>
  );
}
