import { clsx } from "clsx";
import { useMemo } from "react";
import { useQuote } from "../quote-context";
import { highlight, type Stretch } from "./highlights";

const SOURCE = "rounded-sm bg-line-strong/70 box-decoration-clone py-px text-ink dark:bg-line-strong";
const CONTEXT = "rounded-sm bg-sunken box-decoration-clone py-px text-ink dark:bg-line";
/** Drawn by CSS, so that copying the text gives only the customer's words. */
const NUMBER =
  "pr-0.5 before:mr-1 before:inline-block before:min-w-4 before:rounded-sm before:bg-ink before:px-1 before:text-center before:font-sans before:text-[0.6875rem]/4.5 before:font-medium before:text-surface before:content-[attr(data-line)]";

function Words({ text, kind, numbers }: Stretch) {
  if (kind === "plain") return text;
  if (kind === "context") return <span className={CONTEXT}>{text}</span>;
  return (
    <mark data-line={numbers.join(", ")} className={clsx(SOURCE, numbers.length > 0 && NUMBER)}>
      {text}
    </mark>
  );
}

/** The customer's text, with the words of each line marked and numbered. */
export function RequestText() {
  const { request, lines } = useQuote();
  const stretches = useMemo(() => highlight(request.text, lines), [request.text, lines]);
  const has = (wanted: Stretch["kind"]) => stretches.some(({ kind }) => kind === wanted);
  return (
    <>
      <pre
        role="group"
        aria-label="The request’s text"
        tabIndex={0}
        className="max-h-112 overflow-auto p-4 font-mono text-xs/6 wrap-anywhere whitespace-pre-wrap text-muted -outline-offset-2"
      >
        {stretches.map((stretch, index) => (
          <Words key={index} {...stretch} />
        ))}
      </pre>
      {has("source") && (
        <p className="flex flex-wrap gap-x-3 gap-y-1 border-t px-4 py-2.5 text-xs">
          <span className={clsx(SOURCE, "px-1")}>A line’s words</span>
          {has("context") && (
            <span className={clsx(CONTEXT, "px-1")}>A heading or a change that it depends on</span>
          )}
        </p>
      )}
    </>
  );
}
