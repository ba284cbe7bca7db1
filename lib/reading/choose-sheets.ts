import { ProblemError } from "@/lib/platform/http/errors";
import { isSameList, overlaps } from "./compare-lists";
import { extensionOf } from "./files/file-kind";
import { joinLists, quantitiesOf, setAside, type List } from "./list";
import type { Sheet } from "./open-request";
import { headerKind } from "./tables/header-names";

type SheetReading = List & { sheet: Sheet };

const hasQuantityHeader = ({ columns }: List) =>
  columns?.some(({ header, role }) => role === "quantity" && headerKind(header ?? "") === "quantity");

const isHidden = ({ sheet }: SheetReading) => "table" in sheet && sheet.table.isHidden;

/** The first sheet with a fair share of the lines, since a cover or a summary has few and a working copy comes later. */
function mainSheet<Reading extends SheetReading>(all: Reading[]): Reading | undefined {
  const visible = all.filter((reading) => !isHidden(reading));
  const readings = visible.some(({ lines }) => lines.length > 0) ? visible : all;
  const headed = readings.filter((reading) => hasQuantityHeader(reading) && quantitiesOf(reading).length > 0);
  const candidates = headed.length > 0 ? headed : readings;
  const weight = (reading: Reading) => quantitiesOf(reading).length + reading.lines.length / 1000;
  const most = Math.max(...candidates.map(weight));
  return candidates.find((reading) => weight(reading) >= most / 4);
}

/** Whether a sheet that is left out reads like a list, where a cover, a drawing or a page of terms only has some numbers. */
function looksWanted(reading: SheetReading): boolean {
  const { sheet } = reading;
  const count = quantitiesOf(reading).length;
  if (hasQuantityHeader(reading)) return count > 0 && !isHidden(reading);
  return "lines" in sheet && count > sheet.lines.filter((line) => line.trim()).length / 4;
}

/**
 * One sheet of each file is quoted: the rep's choice, or the main one. A list that comes twice, in the message
 * and attached, counts once. `shown` is the sheet whose columns the rep sees, and `others` accounts for the rest.
 */
export function chooseSheets<Reading extends SheetReading>(readings: Reading[], chosenIndex?: number) {
  const picked = chosenIndex === undefined ? undefined : readings[chosenIndex];
  const files = [...new Set(readings.map(({ sheet }) => sheet.file))];
  const mains = files.flatMap((file) =>
    picked?.sheet.file === file
      ? picked
      : (mainSheet(readings.filter(({ sheet }) => sheet.file === file)) ?? []),
  );
  const shown = picked ?? mainSheet(mains);
  if (!shown || (chosenIndex !== undefined && !picked)) {
    throw new ProblemError("invalid_request", `The request has no sheet number ${(chosenIndex ?? 0) + 1}.`);
  }

  const quoted = [shown];
  const others = joinLists([]);
  for (const reading of readings.filter((one) => one !== shown)) {
    const { sheet, lines } = reading;
    const hasQuantities = quantitiesOf(reading).length > 0;
    const original = quoted.find((other) => isSameList(other, reading));
    // A drawing or a page of terms has numbers too, so an attachment counts only if it holds a table.
    const isList = mains.includes(reading) && (reading === readings[0] || reading.columns !== null);
    if (isList && hasQuantities && !original) {
      const similar = quoted.find((other) => overlaps(other, reading));
      if (similar)
        others.doubts.push(
          `“${similar.sheet.name}” and “${sheet.name}” may be the same list. Both were read.`,
        );
      quoted.push(reading);
      continue;
    }
    others.skipped.push(...setAside(reading, `In “${sheet.name}”, which is not quoted`).skipped);
    if (!hasQuantities) continue;
    // Two files of one format are less likely to be copies than two orders for the same goods.
    const isInDoubt = original
      ? original.sheet.file !== sheet.file && extensionOf(original.sheet.file) === extensionOf(sheet.file)
      : looksWanted(reading) && picked?.sheet.file !== sheet.file;
    const count = `${lines.length} ${lines.length === 1 ? "line" : "lines"}`;
    others[isInDoubt ? "doubts" : "notices"].push(
      original
        ? `“${sheet.name}” has the same ${count} as “${original.sheet.name}”, which this quote counts once.`
        : `“${sheet.name}” has ${count} that this quote leaves out.`,
    );
  }
  const chosen = readings.flatMap((reading) => {
    if (quoted.includes(reading)) return reading;
    // The message still says who is asking, and for when.
    return reading === readings[0] && files.length > 1
      ? { ...reading, lines: [], doubts: [], ledger: [] }
      : [];
  });
  return { shown, chosen, others };
}
