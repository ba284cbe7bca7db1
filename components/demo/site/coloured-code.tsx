import { clsx } from "clsx";
import { parse, type TokenType } from "sugar-high/core";
import * as typescript from "sugar-high/lang/typescript";

/** Code is dark in both themes. */
const COLOURS: Partial<Record<TokenType, string>> = {
  keyword: "text-[#f09ae0]",
  string: "text-positive",
  class: "text-warning",
  property: "text-[#6cc7ee]",
  sign: "text-muted",
  comment: "text-muted",
};

type ColouredCodeProps = {
  label: string;
  text: string;
  firstLine?: number;
  /** Lines that contain this stand out. */
  mark?: string;
  className?: string;
};

/** TypeScript in colour. For server components only, so that the browser gets spans and no highlighter. */
export function ColouredCode({ label, text, firstLine = 1, mark, className }: ColouredCodeProps) {
  return (
    <pre
      role="group"
      aria-label={label}
      tabIndex={0}
      className={clsx(
        "dark grid content-start overflow-auto bg-canvas py-3 font-mono text-xs/5 text-ink scheme-dark -outline-offset-2 [font-variant-ligatures:none]",
        className,
      )}
    >
      {parse(text, typescript).lines.map(({ index, value, tokens }) => (
        <span
          key={index}
          data-line={firstLine + index}
          className={clsx(
            "pr-4 before:mr-4 before:inline-block before:w-9 before:text-right before:text-muted before:content-[attr(data-line)]",
            mark && value.includes(mark) && "bg-line",
          )}
        >
          {tokens.map(({ type, value: word }, place) =>
            COLOURS[type] ? (
              <span key={place} className={COLOURS[type]}>
                {word}
              </span>
            ) : (
              word
            ),
          )}
          {"\n"}
        </span>
      ))}
    </pre>
  );
}
