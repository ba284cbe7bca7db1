"use client";

import { clsx } from "clsx";
import { type ReactNode, useRef } from "react";
import { QuoteContext, useQuote } from "@/components/quote/quote-context";
import { Answers } from "../run/answers";
import { OpenQuote } from "../run/open-quote";
import { RunHeading, type RunHeadingProps } from "../run/run-heading";
import { useRun } from "../run/use-run";
import { questionOf, useStanding } from "../run/use-standing";
import { RunExample } from "./run-example";

function Bar({
  children,
  isAsking,
  ...heading
}: RunHeadingProps & { isAsking?: boolean; children: ReactNode }) {
  return (
    <div
      className={clsx(
        "flex min-h-19 flex-wrap items-center gap-x-6 gap-y-3 px-4 py-3 sm:px-5",
        isAsking && "bg-accent-soft",
      )}
    >
      <div className="min-w-0 grow basis-72">
        <RunHeading {...heading} />
      </div>
      <div className="flex max-w-full flex-wrap items-center gap-2">{children}</div>
    </div>
  );
}

function FollowingBar() {
  const quote = useQuote();
  const { title, detail, isBusy } = useStanding();
  const heading = useRef<HTMLDivElement>(null);
  const question = questionOf(quote);
  return (
    <Bar ref={heading} title={title} detail={detail} isBusy={isBusy} isAsking={Boolean(question)}>
      {question ? (
        <Answers question={question} onAnswer={() => heading.current?.focus({ preventScroll: true })} />
      ) : (
        <>
          {!quote.step && <RunExample isRepeat />}
          <OpenQuote />
        </>
      )}
    </Bar>
  );
}

export function RunBar() {
  const { quote } = useRun();
  return (
    <div className="top-0 z-10 -mt-3 bg-canvas pt-3 lg:sticky">
      <section
        aria-label="Live run"
        className="overflow-hidden rounded-xl border border-line-strong bg-surface shadow-xs"
      >
        {quote ? (
          <QuoteContext key={quote.id} value={quote}>
            <FollowingBar />
          </QuoteContext>
        ) : (
          <Bar
            title="The exchanges on this page will be yours"
            detail="Quote an urgent order, and its calls appear below as they are recorded."
          >
            <RunExample size="large" />
          </Bar>
        )}
      </section>
    </div>
  );
}
