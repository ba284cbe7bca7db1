import type { KeyboardEvent } from "react";
import { Spinner } from "@/components/ui/spinner";
import type { Question } from "@/lib/contracts/quote";
import { useQuoteFormat } from "../quote-context";

const NO_BID = "no_bid";

type OptionListProps = {
  options: Question["options"];
  showsSku: boolean;
  chosenId?: string;
  onChoose: (optionId: string) => void;
  onStep: (by: number) => void;
};

const focus = (element?: Element | null) => element instanceof HTMLElement && element.focus();

export function OptionList({ options, showsSku, chosenId, onChoose, onStep }: OptionListProps) {
  const { money } = useQuoteFormat();
  const keyed = options.map((option, index) => ({
    ...option,
    key: option.id === NO_BID ? "N" : String(index + 1),
  }));

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>) {
    const { key, currentTarget: button } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key held down must not run on through the questions that follow.
    if (event.repeat && !/^(Arrow|Tab)/.test(key)) return event.preventDefault();
    const option = keyed.find((candidate) => candidate.key === key.toUpperCase());

    if (option) onChoose(option.id);
    else if (key === "ArrowDown") focus(button.nextElementSibling);
    else if (key === "ArrowUp") focus(button.previousElementSibling);
    else if (key === "ArrowRight") onStep(1);
    else if (key === "ArrowLeft") onStep(-1);
    else if (key === "/") focus(button.closest("[role=group]")?.querySelector("input"));
    else return;
    event.preventDefault();
  }

  return (
    <div className="divide-y overflow-hidden rounded-md border">
      {keyed.map(({ id, key, label, detail, landedCost }) => (
        <button
          key={id}
          type="button"
          onKeyDown={onKeyDown}
          // The second half of a double click would land on the next question.
          onClick={(event) => event.detail < 2 && onChoose(id)}
          className="flex w-full items-start gap-3 px-3 py-2 text-left -outline-offset-2 first:rounded-t-[5px] last:rounded-b-[5px] hover:bg-accent-soft focus:bg-accent-soft"
        >
          <kbd
            aria-hidden
            className="inline-grid size-5 shrink-0 place-items-center rounded border border-line-strong font-mono text-xs text-muted"
          >
            {id === chosenId ? <Spinner /> : key.length === 1 && key}
          </kbd>
          <span className="flex min-w-0 grow flex-wrap items-baseline gap-x-3 wrap-anywhere">
            <span className="font-medium">{label}</span> <span className="grow text-muted">{detail}</span>{" "}
            {landedCost && (
              <span className="numeric">
                {money(landedCost)} <span className="text-xs text-muted">landed</span>
              </span>
            )}
            {showsSku && id !== NO_BID && <span className="font-mono text-xs text-muted">{id}</span>}
          </span>
        </button>
      ))}
    </div>
  );
}
