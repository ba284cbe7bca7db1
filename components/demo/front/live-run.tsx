"use client";

import { useQuery } from "@tanstack/react-query";
import { ArrowRight, Pencil } from "lucide-react";
import dynamic from "next/dynamic";
import Link from "next/link";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { RunButton } from "../run/run-button";
import { useRun, useStartRun } from "../run/use-run";
import { IdlePanes, Paper } from "./panes";

// Someone who only looks needs neither.
const RunPanes = dynamic(async () => (await import("./run-panes")).RunPanes, {
  loading: () => <IdlePanes />,
});
const ownRequest = async () => (await import("./own-request")).ownRequest();

type LiveRunProps = {
  /** The request to start from. Without one, it is written from the workspace's own catalog. */
  scenario?: { id: string; text: string };
  headline: ReactNode;
  lead: ReactNode;
};

/** The first screen: an e-mail that the visitor can edit, the bargaining that it sets off, and the quote. */
export function LiveRun({ scenario, headline, lead }: LiveRunProps) {
  const { quote } = useRun();
  const own = useQuery({
    queryKey: ["own-request"],
    queryFn: ownRequest,
    enabled: !scenario,
    gcTime: 0,
    staleTime: Infinity,
  });
  const [draft, setDraft] = useState<string>();
  const editor = useRef<HTMLTextAreaElement>(null);
  const panes = useRef<HTMLDivElement>(null);
  const { start, starting, error } = useStartRun(() => panes.current?.scrollIntoView({ block: "nearest" }));

  const sample = scenario?.text ?? own.data?.text ?? "";
  const text = draft ?? quote?.request.text ?? sample;
  const isEdited = text !== sample;
  const busy = starting !== undefined;

  function run() {
    if (busy || !editor.current?.reportValidity()) return;
    setDraft(text);
    if (isEdited) start({ text });
    else start(scenario ? { scenario: scenario.id } : { ...own.data, text });
  }

  function reset() {
    setDraft(sample);
    editor.current?.focus();
  }

  const footer = isEdited ? (
    <>
      <RunButton size="large" isRepeat={text === quote?.request.text} busy={busy} onRun={run}>
        Run your e-mail
      </RunButton>
      <Button variant="ghost" size="large" onClick={reset}>
        Reset
      </Button>
    </>
  ) : (
    <label htmlFor="request" className="flex gap-2.5 text-[0.8125rem]/5 text-muted">
      <Pencil aria-hidden className="mt-0.5 size-4 shrink-0" />
      <span>
        <span className="font-medium text-ink">Make it yours.</span> Change a quantity, add a line, or paste
        another e-mail.
      </span>
    </label>
  );

  return (
    <>
      <div className="grid items-end gap-x-12 gap-y-4 pb-8 lg:grid-cols-[1fr_25rem] xl:grid-cols-[1fr_31rem]">
        {headline}
        <div>
          {lead}
          <div className="mt-4 flex flex-wrap items-center gap-x-6">
            <RunButton size="large" className="min-w-40" isRepeat={Boolean(quote)} busy={busy} onRun={run} />
            <Link
              href="/how-it-works"
              prefetch={false}
              className="flex items-center gap-1.5 py-2 font-medium text-muted transition-colors hover:text-ink"
            >
              Built on MCP and A2A
              <ArrowRight aria-hidden className="size-4 max-sm:hidden" />
            </Link>
          </div>
        </div>
      </div>
      <section aria-label="Live run" className="grid grid-cols-1 max-lg:gap-3 lg:grid-cols-[26%_74%]">
        <Paper title="The request" footer={footer} className="lg:rounded-r-none lg:border-r-0">
          <ErrorNotice error={error} className="mx-3 mt-3 text-[0.8125rem]" />
          <textarea
            ref={editor}
            id="request"
            aria-label="The customer’s e-mail"
            required
            spellCheck={false}
            placeholder="Paste a customer’s e-mail"
            value={text}
            onChange={(event) => setDraft(event.target.value)}
            onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
            className="grow resize-none px-5 py-4 text-base/6 -outline-offset-2 placeholder:text-muted hover:bg-canvas/60 max-lg:field-sizing-content max-lg:max-h-120 max-lg:min-h-60 sm:text-[0.8125rem]/5.5"
          />
        </Paper>
        <div ref={panes} className="grid -scroll-my-20 grid-cols-1 max-lg:gap-3 lg:grid-cols-[48fr_26fr]">
          {quote ? (
            <RunPanes quote={quote} />
          ) : (
            <IdlePanes>
              <RunButton variant="primary" size="large" className="rounded-full!" busy={busy} onRun={run}>
                Watch the prices fall
              </RunButton>
            </IdlePanes>
          )}
        </div>
      </section>
    </>
  );
}
