"use client";

import { Button } from "@/components/ui/button";
import { PacingBar } from "./pacing-bar";
import { Presentation, type ViewProps } from "./presentation";
import { nextPress, pointsFor } from "./script";

const HEADING = "text-xs font-medium text-muted";

function NotesView({ walkthrough, story, caption, pacing, notices }: ViewProps) {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-12 items-center justify-between border-b bg-surface px-4 sm:px-6">
        <p className="font-semibold">Speaker notes</p>
        <Button variant="ghost" onClick={pacing.reset}>
          Reset
        </Button>
      </header>
      <main className="mx-auto w-full max-w-3xl grow space-y-6 p-4 wrap-anywhere sm:p-6">
        {notices}
        <div role="status" aria-label="Caption">
          <p className={HEADING}>On screen</p>
          <h1 className="mt-1 text-2xl font-semibold tracking-tight">{caption.title}</h1>
          <p className="mt-1 text-base text-muted">{caption.text}</p>
        </div>
        <section className="border-t pt-6">
          <h2 className={HEADING}>Say</h2>
          <ul className="mt-2 list-disc space-y-3 pl-5 text-xl marker:text-muted">
            {pointsFor(walkthrough, story).map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
        <section className="border-t pt-6">
          <h2 className={HEADING}>The next press</h2>
          {nextPress(walkthrough, story).map((effect) => (
            <p key={effect} className="mt-1 text-lg">
              {effect}
            </p>
          ))}
        </section>
      </main>
      <PacingBar walkthrough={walkthrough} pacing={pacing} />
    </div>
  );
}

export const SpeakerNotes = () => <Presentation view={NotesView} />;
