import { clsx } from "clsx";
import { type KeyboardEvent, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { EACH_AS_OPTION, type Question } from "@/lib/contracts/quote";

const NO_BID = "no_bid";
const MORE = "more candidates";
const SHOWN_AT_FIRST = 4;

type Row = Question["options"][number] & { key: string; sku?: string };

type OptionListProps = {
  options: Question["options"];
  showsSku: boolean;
  money: (value: string) => string;
  onChoose: (optionId: string) => void;
  onStep: (by: number) => void;
};

const focus = (element?: Element | null) => element instanceof HTMLElement && element.focus();

export function OptionList({ options, showsSku, money, onChoose, onStep }: OptionListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const ranked = options.filter(({ id }) => id !== NO_BID);
  const hidden = showsAll || ranked.length <= SHOWN_AT_FIRST + 1 ? 0 : ranked.length - SHOWN_AT_FIRST;
  const rows: Row[] = [
    ...ranked.slice(0, ranked.length - hidden).map((option, index) => ({
      ...option,
      key: String((index + 1) % 10),
      sku: showsSku && option.id !== EACH_AS_OPTION ? option.id : undefined,
    })),
    ...(hidden > 0 ? [{ id: MORE, key: "M", label: `Show ${hidden} more`, detail: null }] : []),
    ...options.filter(({ id }) => id === NO_BID).map((option) => ({ ...option, key: "N" })),
  ];
  const choose = (id: string) => (id === MORE ? setShowsAll(true) : onChoose(id));

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>) {
    const { key, currentTarget: button } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key held down must not run on through the questions that follow.
    if (event.repeat && !/^(Arrow|Tab)/.test(key)) return event.preventDefault();
    const option = rows.find((candidate) => candidate.key === key.toUpperCase());

    if (option) choose(option.id);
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
      {rows.map(({ id, key, label, detail, sku, landedCost, modelReason }, index) => (
        <button
          // By position, so that the focus stays put when more rows appear.
          key={index}
          type="button"
          onKeyDown={onKeyDown}
          // The second half of a double click would land on the next question.
          onClick={(event) => event.detail < 2 && choose(id)}
          className="flex w-full items-start gap-3 px-3 py-2 text-left -outline-offset-2 first:rounded-t-[5px] last:rounded-b-[5px] hover:bg-accent-soft focus:bg-accent-soft"
        >
          <kbd
            aria-hidden
            className="inline-grid size-5 shrink-0 place-items-center rounded border border-line-strong font-mono text-xs text-muted"
          >
            {key}
          </kbd>
          <span className="flex min-w-0 grow flex-wrap items-baseline gap-x-3 wrap-anywhere">
            <span className={clsx(showsSku && "w-full md:w-2/5", id === MORE ? "text-muted" : "font-medium")}>
              {label}
            </span>{" "}
            <span className="grow text-muted md:basis-0">{detail}</span>{" "}
            {landedCost && (
              <span className="numeric">
                {money(landedCost)} <span className="text-xs text-muted">landed</span>
              </span>
            )}
            {sku && <span className="font-mono text-xs text-muted">{sku}</span>}
            {modelReason !== undefined && (
              <span className="mt-1 w-full text-muted">
                <Badge>Model’s suggestion</Badge> {modelReason}
              </span>
            )}
          </span>
        </button>
      ))}
    </div>
  );
}
