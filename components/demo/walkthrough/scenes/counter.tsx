import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { LoadingState } from "@/components/ui/states";
import type { Counter } from "@/lib/demo/walkthrough/contract";
import { hasCountered } from "@/lib/demo/walkthrough/facts";
import type { Format } from "@/lib/domain/format";
import { Nothing } from "./nothing";
import type { SceneProps } from "./props";

const HEADING = "mb-2 text-xs font-medium text-muted";

function Sentence({ sentence, onSave }: { sentence: string; onSave: (sentence: string | null) => void }) {
  const [typed, setTyped] = useState<string>();
  function save() {
    if (typed === undefined) return;
    onSave(typed.trim() || null);
    if (!typed.trim()) setTyped(undefined);
  }
  return (
    <form
      className="flex gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <Input
        aria-label="The rep’s sentence"
        maxLength={500}
        className="h-10! grow font-medium @2xl:text-lg"
        value={typed ?? sentence}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => typed?.trim() !== sentence && save()}
      />
      <Button type="submit" size="large">
        Preview
      </Button>
    </form>
  );
}

function Moving({ name, was, now }: { name: string; was: string; now: string }) {
  return (
    <div>
      <dt className="text-xs font-medium text-muted">{name}</dt>
      <dd className="mt-0.5 text-xl tracking-tight tabular-nums @2xl:text-2xl">
        {was !== now && <span className="text-muted">{was} → </span>}
        <span className="font-semibold">{now}</span>
      </dd>
    </div>
  );
}

function Effect({ counter, format }: { counter: Counter; format: Format }) {
  const { summary, unclear, before, after, readBy } = counter;
  const margin = (percent: string | null) => (percent ? format.margin(percent) : "Unknown");
  if (!after)
    return (
      <Notice tone="warning">
        {unclear.map(({ words, why }, index) => (
          <p key={index}>
            {words && `“${words}” `}
            {why}
          </p>
        ))}
      </Notice>
    );
  return (
    <>
      <ul aria-label="Changes" className="divide-y border-y">
        {summary.map((change, index) => (
          <li key={index} className="py-2.5 tabular-nums">
            {change}
          </li>
        ))}
      </ul>
      <dl className="mt-5 flex flex-wrap gap-x-12 gap-y-3">
        <Moving name="Total before tax" was={format.money(before.total)} now={format.money(after.total)} />
        <Moving
          name={after.estimated ? "Estimated margin" : "Margin"}
          was={margin(before.marginPercent)}
          now={margin(after.marginPercent)}
        />
      </dl>
      <p className="mt-3 text-xs text-muted">
        {readBy === "rule" ? "Read by the rules." : "Read with the language model."}
        {after.needsApproval && " The new figures need a manager’s approval."}
      </p>
    </>
  );
}

export function CounterScene({ story: { quote, counter, format }, pacing }: SceneProps) {
  if (!hasCountered(quote)) return <Nothing title="No counter" />;
  if (counter === undefined) return <LoadingState label="Reading the buyer’s message" />;
  if (counter === null) return <Nothing title="Answered at the desk" />;
  const { message, sentence, isAnswered } = counter;
  return (
    <div className="flex min-h-full flex-col justify-center gap-7 p-4 wrap-anywhere @2xl:px-8 @2xl:text-base">
      <div>
        <h2 className={HEADING}>{quote.customer?.name ?? "The buyer"} writes</h2>
        <blockquote className="rounded-md bg-sunken px-4 py-3 whitespace-pre-line @2xl:text-lg">
          {message}
        </blockquote>
      </div>
      <div>
        <h2 className={HEADING}>The rep tells the desk</h2>
        {isAnswered ? (
          <p className="flex min-h-10 items-center font-medium @2xl:text-lg">“{sentence}”</p>
        ) : (
          <Sentence sentence={sentence} onSave={pacing.saveSentence} />
        )}
      </div>
      <div aria-live="polite">
        <h2 className={HEADING}>{counter.after ? "What that changes" : "Why that changes nothing"}</h2>
        <Effect counter={counter} format={format} />
      </div>
    </div>
  );
}
