import { clsx } from "clsx";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { useOpenEditor } from "../editing/editors";
import { type ColumnName, COLUMNS } from "./columns";
import { cellKey, useDrafts } from "./drafts";

export const DRAFTS_BAR_ID = "drafts";

const PER_ROW = Object.keys(COLUMNS).length;
const ARROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -PER_ROW,
  ArrowDown: PER_ROW,
};

/** A row has all of its editable cells or none, so a step is a distance in document order. With no cell there, it stays. */
export function focusCell(key: string, step = 0): HTMLElement | undefined {
  const cells = [...document.querySelectorAll<HTMLElement>("[data-cell]")];
  const index = cells.findIndex(({ dataset }) => dataset.cell === key);
  const cell = index < 0 ? undefined : (cells[index + step] ?? cells[index]);
  cell?.focus();
  return cell;
}

function replacesText({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key === "v";
  return /^(\S|Backspace|Delete)$/u.test(key);
}

/** A refusal turns a cell back into an input, which must not drop the focus that the cell had. */
function keepFocus(input: HTMLInputElement | null): void {
  if (document.activeElement === document.body) input?.focus({ preventScroll: true });
}

const BOX =
  "-mx-1.5 -my-1 h-7 rounded-md px-1.5 text-right tabular-nums @max-4xl:in-[td:nth-child(4)]:text-left";

type EditableCellProps = { line: QuoteLine; column: ColumnName; children: ReactNode };

/** A figure that is edited where it stands, with a spreadsheet's keys. */
export function EditableCell({ line, column, children }: EditableCellProps) {
  const { drafts, open, put, save, leave, discard } = useDrafts();
  const isEditable = useOpenEditor() !== null && line.unit !== null;
  /** As in a spreadsheet, ← and → leave a cell that was typed over, and move the caret in one that was opened. */
  const isTypedOver = useRef(false);
  const key = cellKey({ line, column });
  const draft = drafts[key];
  const label = `${COLUMNS[column].name}, line ${line.number}`;

  function edit(isEmptied: boolean) {
    isTypedOver.current = isEmptied;
    flushSync(() => open(line, column, isEmptied));
    const input = focusCell(key);
    if (input instanceof HTMLInputElement) input.select();
  }

  function onCellKey(event: KeyboardEvent) {
    const step = event.altKey ? undefined : ARROWS[event.key];
    // The key's own character then goes to the input, which has the focus by now.
    if (replacesText(event)) return edit(true);
    if (event.key === "F2") edit(false);
    else if (step) focusCell(key, step);
    else return;
    event.preventDefault();
  }

  function stepOf({ key: pressed, shiftKey }: KeyboardEvent): number | undefined {
    if (pressed === "Enter") return shiftKey ? -PER_ROW : PER_ROW;
    if (pressed === "Tab") return shiftKey ? -1 : 1;
    const movesCaret = ["ArrowLeft", "ArrowRight"].includes(pressed) && (shiftKey || !isTypedOver.current);
    return movesCaret ? undefined : ARROWS[pressed];
  }

  function onInputKey(event: KeyboardEvent) {
    const step = event.key === "Escape" ? 0 : stepOf(event);
    if (!draft || step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (step === 0) flushSync(() => discard(draft));
    else if (!flushSync(() => save(draft))) return;
    focusCell(key, step);
  }

  if (!isEditable) return children;
  if (draft && !draft.isSaving) {
    return (
      <input
        ref={keepFocus}
        data-cell={key}
        aria-label={label}
        aria-invalid={Boolean(draft.error)}
        aria-describedby={DRAFTS_BAR_ID}
        autoComplete="off"
        inputMode="decimal"
        // The least width, so that the column does not move.
        size={1}
        value={draft.text}
        onChange={({ target }) => put({ ...draft, text: target.value, error: null, conflict: undefined })}
        onKeyDown={onInputKey}
        // Going to another window, perhaps to look up a price, is not leaving the cell.
        onBlur={({ target }) => document.activeElement !== target && leave(draft)}
        className={clsx(
          BOX,
          "w-[calc(100%+0.75rem)] min-w-16 border border-line-strong bg-surface -outline-offset-1 aria-invalid:border-danger aria-invalid:outline-danger max-sm:text-base",
        )}
      />
    );
  }
  return (
    <button
      type="button"
      data-cell={key}
      aria-busy={draft?.isSaving}
      onClick={() => edit(false)}
      onKeyDown={onCellKey}
      className={clsx(
        BOX,
        "w-[calc(100%+0.75rem)] cursor-cell! -outline-offset-1 group-hover:bg-sunken aria-busy:text-muted",
      )}
    >
      <span className="sr-only">{label}: </span>
      {draft ? draft.text || "…" : children}
    </button>
  );
}
