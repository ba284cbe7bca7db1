"use client";

import { clsx } from "clsx";
import { Cable, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { CallDetail } from "@/components/inspector/call-detail";
import { type Call, callsIn } from "@/components/inspector/calls";
import { QuoteContext } from "@/components/quote/quote-context";
import { Spinner } from "@/components/ui/spinner";
import { erpTools } from "@/lib/contracts/erp";
import { supplierTools } from "@/lib/contracts/supplier";
import { Answers } from "../run/answers";
import { useRun } from "../run/use-run";
import { questionOf } from "../run/use-standing";
import { RunExample } from "./run-example";

const useCalls = () => callsIn(useRun().events);
const messagesIn = (calls: Call[]) => calls.filter(({ name }) => name === "SendStreamingMessage");

/** Whatever stands between the visitor and a missing exchange, the way past it is here. */
function NextMove() {
  const { quote } = useRun();
  const question = quote && questionOf(quote);
  if (!quote) return <RunExample variant="primary">Run it and see</RunExample>;
  if (quote.step) return <Spinner />;
  if (question) {
    return (
      <QuoteContext value={quote}>
        <p className="w-full">First, the agent needs an answer. {question.prompt}</p>
        <Answers question={question} className="flex flex-wrap justify-center gap-2 text-ink" />
      </QuoteContext>
    );
  }
  return (
    <>
      <p className="w-full">
        {quote.failure
          ? `This run stopped before that. ${quote.failure.message}`
          : "This run ended without one. Run it again, and accept the later date."}
      </p>
      <RunExample isRepeat className="text-ink" />
    </>
  );
}

function Recorded({ call, awaited, children }: { call?: Call; awaited: string; children?: ReactNode }) {
  return (
    <div className="space-y-4 p-4">
      {children}
      {call ? (
        <>
          <p className="flex items-center gap-2 text-muted">
            <Cable aria-hidden className="size-4 shrink-0" />
            <span>
              <span className="font-mono font-medium text-ink">{call.name}</span>, from {call.caller} to{" "}
              {call.server}
            </span>
          </p>
          <CallDetail key={call.key} call={call} />
        </>
      ) : (
        <div className="mx-auto flex min-h-28 max-w-2xl py-3 flex-wrap content-center justify-center gap-3 text-center text-balance text-muted">
          <p className="w-full font-medium text-ink">{awaited} appears here.</p>
          <NextMove />
        </div>
      )}
    </div>
  );
}

export function ToolCall() {
  const call = useCalls().find(({ name }) => name === erpTools.priceLines.name);
  return <Recorded call={call} awaited="The call for prices" />;
}

export function FirstMessage() {
  const [call] = messagesIn(useCalls());
  return <Recorded call={call} awaited="The message that starts the task" />;
}

export function CallWithHandle() {
  const call = useCalls().find(({ name }) => name === supplierTools.counter.name);
  return <Recorded call={call} awaited="The first bid" />;
}

export function TaskLife() {
  const calls = useCalls();
  const moments = calls.flatMap(({ event }) => (event.type === "a2a.event" ? event : []));
  return (
    <Recorded call={messagesIn(calls)[1]} awaited="The message that resumes the task">
      <ol aria-label="States and artifacts" className="flex flex-wrap gap-y-2 font-mono text-xs empty:hidden">
        {moments.map(({ kind, name }, index) => (
          <li key={index} className="group flex animate-arrive items-center">
            <span
              className={clsx("rounded px-2 py-1", kind === "status" ? "bg-ink text-surface" : "bg-line")}
            >
              {name.replace("TASK_STATE_", "")}
            </span>
            <ChevronRight aria-hidden className="mx-0.5 size-3.5 text-muted group-last:hidden" />
          </li>
        ))}
      </ol>
    </Recorded>
  );
}
