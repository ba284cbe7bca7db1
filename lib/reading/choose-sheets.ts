import { ProblemError } from "@/lib/platform/http/errors";
import { joinLists, quantitiesOf, setAside, type List } from "./list";
import type { Sheet } from "./open-request";
import { headerKind } from "./tables/header-names";

type SheetReading = List & { sheet: Sheet };

const hasQuantityHeader = ({ columns }: List) =>
  columns?.some(({ header, role }) => role === "quantity" && headerKind(header ?? "") === "quantity");

/** The first sheet with a fair share of the lines, since a cover or a summary has few and a working copy comes later. */
function mainSheet<Reading extends SheetReading>(all: Reading[]): Reading | undefined {
  const visible = all.filter(({ sheet }) => !("table" in sheet && sheet.table.isHidden));
  const readings = visible.some(({ lines }) => lines.length > 0) ? visible : all;
  const headed = readings.filter((reading) => hasQuantityHeader(reading) && quantitiesOf(reading).length > 0);
  const candidates = headed.length > 0 ? headed : readings;
  const weight = (reading: Reading) => quantitiesOf(reading).length + reading.lines.length / 1000;
  const most = Math.max(...candidates.map(weight));
  return candidates.find((reading) => weight(reading) >= most / 4);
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

  const seen = new Set([quantitiesOf(shown).join()]);
  const isQuoted = (reading: Reading) => {
    const quantities = quantitiesOf(reading).join();
    // A drawing or a page of terms has numbers too, so an attachment counts only if it holds a table.
    const isList = reading === readings[0] || reading.columns !== null;
    return (
      reading === shown ||
      (mains.includes(reading) &&
        isList &&
        quantities !== "" &&
        !seen.has(quantities) &&
        seen.add(quantities))
    );
  };
  const quoted = new Set(readings.filter(isQuoted));
  const chosen = readings.filter(
    (reading) => quoted.has(reading) || (reading === readings[0] && files.length > 1),
  );
  const others = readings
    .filter((reading) => !quoted.has(reading))
    .map((reading): List => {
      const { sheet, lines } = reading;
      const count = `${lines.length} ${lines.length === 1 ? "line" : "lines"}`;
      const notices =
        quantitiesOf(reading).length > 0 ? [`“${sheet.name}” has ${count} that this quote leaves out.`] : [];
      return { ...setAside(reading, `In “${sheet.name}”, which is not quoted`), notices };
    });
  return {
    shown,
    chosen: chosen.map((reading) => (quoted.has(reading) ? reading : { ...reading, lines: [] })),
    others: joinLists(others),
  };
}
