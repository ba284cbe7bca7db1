import { type HeaderKind, headerKind } from "./header-names";

const FIELD = /^\s*(\p{L}[\p{L} ./#]{1,24}): +(\S.*)$/u;
const RECORD_TITLE = /^\s*(?:line|item) #?\d+:?\s*$/i;
const BETWEEN_RECORDS = /^[\s=_-]*$/;

type Fields = Map<string, string>;

const gives = (record: Fields, ...kinds: HeaderKind[]) =>
  [...record.keys()].some((label) => kinds.some((kind) => kind === headerKind(label)));

/** The records that begin at a line. A title or a label that comes again begins the next. Some may lack a quantity. */
function recordsAt(lines: string[], start: number): { records: Fields[]; end: number } {
  const records: Fields[] = [];
  let [record, label, indent, end] = [new Map() as Fields, "", 0, start];
  let isTitled = false;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at]?.replaceAll("\t", " ") ?? "";
    const [, written = "", value] = FIELD.exec(line) ?? [];
    const name = /^qty\.?$/i.test(written) ? "Quantity" : written;
    if (RECORD_TITLE.test(line)) [record, label, isTitled] = [new Map(), "", true];
    else if (value && (headerKind(name) || (isTitled && !gives(record, "quantity")))) {
      if (record.has(name)) record = new Map();
      [label, indent] = [name, line.search(/\S/)];
      record.set(name, value.replace(/ rev\.? \w$/i, ""));
    } else if (label && line.search(/\S/) > indent) record.set(label, `${record.get(label)} ${line.trim()}`);
    else if ((label || isTitled) && BETWEEN_RECORDS.test(line)) continue;
    else break;
    if (end === start && at > start + 12) break;
    if (!gives(record, "description", "part", "name") && !(isTitled && gives(record, "detail"))) continue;
    if (records.at(-1) !== record) records.push(record);
    if (gives(record, "quantity")) end = at + 1;
  }
  // Those after the last quantity stay as text, where a table would take them for a footer.
  return { records: records.slice(0, records.findLastIndex((one) => gives(one, "quantity")) + 1), end };
}

/** A purchasing portal gives each item as lines of "Label: value". This makes a table of them. */
export function unstackFields(lines: string[]): string[] {
  const unstacked: string[] = [];
  for (let at = 0; at < lines.length;) {
    const { records, end } = recordsAt(lines, at);
    const labels = [...new Set(records.flatMap((record) => [...record.keys()]))];
    const rows = [labels, ...records.map((record) => labels.map((label) => record.get(label) ?? ""))];
    if (records.length === 0) unstacked.push(lines[at++] ?? "");
    else unstacked.push(...rows.map((row) => row.join("\t")), "");
    at = Math.max(at, end);
  }
  return unstacked;
}
