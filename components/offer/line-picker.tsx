import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/field";
import { Pager, usePage } from "@/components/ui/pager";
import { type Conventions, formatMoney, formatQuantity } from "@/lib/domain/format";
import { choicesIn } from "@/lib/domain/options";
import type { OfferLine } from "@/lib/domain/wording";

type Pickable = Pick<
  OfferLine,
  "id" | "number" | "description" | "quantity" | "unit" | "unitPrice" | "amount"
> & {
  isSubstitute: boolean;
};
type Offered = { lines: Pickable[]; options: (Pickable & { optionFor: string | null })[] };

/** What is to be ordered: at first every line, and no option. */
export function useLinePicks(offered: Offered) {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [picks, setPicks] = useState<Record<string, string>>({});
  const rows = choicesIn(offered).map((choices) => {
    const [line] = choices;
    const picked = choices.find(({ id }) => id === picks[line.id]) ?? line;
    return { line, choices, picked, isOrdered: !leftOut.includes(line.id) };
  });
  return {
    rows,
    chosen: rows.flatMap(({ picked, isOrdered }) => (isOrdered ? picked : [])),
    pick: (lineId: string, id: string) => setPicks({ ...picks, [lineId]: id }),
    tick: (lineId: string, isOrdered: boolean) =>
      setLeftOut(isOrdered ? leftOut.filter((other) => other !== lineId) : [...leftOut, lineId]),
    tickAll: (isOrdered: boolean) => setLeftOut(isOrdered ? [] : rows.map(({ line }) => line.id)),
  };
}

type LinePickerProps = { label: string; picks: ReturnType<typeof useLinePicks>; conventions: Conventions };

export function LinePicker({ label, picks, conventions }: LinePickerProps) {
  const { rows, chosen, pick, tick, tickAll } = picks;
  const page = usePage(rows);
  const hasAll = chosen.length === rows.length;
  const money = (value: string) => formatMoney(value, conventions);
  const quantityOf = ({ quantity, unit }: Pickable) => `${formatQuantity(quantity, conventions)} ${unit}`;

  return (
    <div role="group" aria-label={label} className="min-w-0">
      <div className="flex min-h-8 flex-wrap items-center gap-x-2">
        <p className="mr-auto text-xs font-medium">
          {label}: {formatQuantity(chosen.length, conventions)} of {formatQuantity(rows.length, conventions)}
        </p>
        <Pager page={page} />
        <Button variant="ghost" size="small" className="-mr-2" onClick={() => tickAll(!hasAll)}>
          {hasAll ? "Untick all" : "Tick all"}
        </Button>
      </div>
      <ul className="relative -mx-1 max-h-[42vh] divide-y overflow-y-auto border-y px-1">
        {page.items.map(({ line, choices, picked, isOrdered }) => (
          <li key={line.id} className="py-2 wrap-anywhere">
            <div className="flex justify-between gap-4">
              <Checkbox checked={isOrdered} onCheckedChange={(checked) => tick(line.id, checked)}>
                {picked.description}
                <span className="block text-xs text-muted">
                  Line {picked.number} · {quantityOf(picked)}
                  {picked.isSubstitute && " · Substitute"}
                </span>
              </Checkbox>
              <span className={isOrdered ? "numeric" : "numeric text-muted line-through"}>
                {money(picked.amount)}
              </span>
            </div>
            {choices.length > 1 && isOrdered && (
              <div role="radiogroup" aria-label={`Options for line ${line.number}`} className="mt-1 ml-6">
                {choices.map((choice) => (
                  <label key={choice.id} className="flex items-start gap-2 py-1">
                    <input
                      type="radio"
                      name={line.id}
                      checked={choice === picked}
                      onChange={() => pick(line.id, choice.id)}
                      className="mt-0.5 size-4 shrink-0 accent-ink"
                    />
                    <span>
                      {quantityOf(choice)} at {money(choice.unitPrice)}
                      {choices.some(({ description }) => description !== line.description) && (
                        <span className="block text-xs text-muted">{choice.description}</span>
                      )}
                    </span>
                  </label>
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
