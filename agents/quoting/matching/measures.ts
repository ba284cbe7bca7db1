import { countOf, INCHES, MILLIMETRES, unitOf, type Unit } from "./measure-units";
import type { Stretch } from "./plain-text";
import { term, type Term } from "./term";
import { INCH_THREADS, METRIC_THREADS } from "./threads";

type Size = Stretch & { amount: number; unit: Unit | null; place: number | null; thread: Term[] | null };

const START =
  /(?<![\p{L}\d]|\d\.)(?:(m|#|no\.?|gr(?:ade)?\.?|g|cl(?:ass)?\.?|sch(?:ed(?:ule)?)?\.?(?= ?\d0)|awg) ?)?(?=\.?\d)/giu;
const FRACTION = /(?:(\d\d?-|[12]?\d ))?(\d\d?)\/(64|32|16|10|[2348])(?![\d/])/y;
const DECIMAL = /\d*\.\d+|\d+/y;
const UNIT = /[ -]?(["'°%]|mm2|cu\.? ?ft|[a-zΩ]+?(?=x ?\.?\d|(?<=v)[ad]c\b|[^a-zΩ\d]|$))/iy;
const INFIX_UNIT = /([rkunp])(\d\d?)(?![a-z\d])/iy;
const PITCH = /"?( ?[-x] ?| )(\d*\.\d+|\d+)(?![\d/]|\.\d| ?(?:mm|in\b|")|[- ]\d\d?\/\d+(?!.*x))/iy;
const SIDE = /\.? ?(i\.?d|bore|o\.?d)\b\.?/iy;
const EXTENT = /\.? ?(?:long|lg|length|dia|diameter|wide|thick)\b(?! radius| nose)/iy;
const TIMES = /\.? ?(?:[x*]|by) ?(?=\.?\d)/iy;
const LABELLED_KINDS: Record<string, string> = { g: "grade", c: "grade", s: "schedule", a: "gauge" };

function at(pattern: RegExp, text: string, position: number) {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** Reads `M8x1.25x40`, `3/8-16 x 1-1/2"`, `20 x 47 x 14 mm`, `gr 5`, `4k7` and `0.1 uF`. Lone numbers are left. */
export function readMeasures(text: string): Term[] {
  const terms: Term[] = [];
  for (let found = at(START, text, 0); found;) {
    const from = found.index + found[0].length;
    const sizes = readChain(text, readFirst(text, found.index, from, found[1]?.toLowerCase()));
    const last = sizes.at(-1);
    const isPartOfCode = /^[a-z]/i.test(text.charAt(last?.end ?? 0)) && !last?.unit;
    const isLone = sizes.length === 1 && !last?.unit && !text.slice(from, last?.end).includes("/");
    if (last && !isLone && !(isPartOfCode && sizes.length === 1 && Number.isInteger(last.amount))) {
      terms.push(...sizes.flatMap((size) => [termOf(size), ...(size.thread ?? [])]));
    }
    found = at(START, text, Math.max(from + 1, last?.thread?.[0]?.end ?? 0, last?.end ?? 0));
  }
  return terms;
}

function readFirst(text: string, start: number, from: number, label: string | undefined): Size {
  if (label === undefined) return withInchThread(text, readSize(text, from));
  const digits = at(DECIMAL, text, from)?.[0] ?? "";
  const size = { start, end: from + digits.length, amount: Number(digits), place: null, thread: null };
  const isApart = text[from - 1] === " ";
  // "G1/2" is a pipe thread, "M 8 mm" a medium of 8 mm, and "M3000" a model.
  const isLabel = label.length > 1 || label === "#" || (size.amount < 65 && !(isApart && label === "g"));
  if (!isLabel || at(FRACTION, text, from)?.[0].match(/^\d+\//))
    return readSize(text, isApart ? from : text.length);
  if (label === "m") return withMetricThread(text, { ...size, unit: MILLIMETRES, place: 0 });
  const kind = LABELLED_KINDS[label.charAt(0)];
  if (kind) return { ...size, unit: countOf(kind) };
  // "#10" is a screw or a wire, and "#4471" any number.
  return withInchThread(text, { ...size, unit: null, place: size.amount <= 14 ? 0 : null });
}

function readSize(text: string, start: number): Size {
  const fraction = at(FRACTION, text, start);
  const isFraction = fraction && Number(fraction[2]) < Number(fraction[3]);
  const digits = (isFraction ? fraction : at(DECIMAL, text, start))?.[0] ?? "";
  const amount = isFraction
    ? parseInt(fraction[1] ?? "0") + Number(fraction[2]) / Number(fraction[3])
    : Number(digits);
  const size = { start, end: start + digits.length, amount, unit: null, place: null, thread: null };
  // A leading zero makes a code of it, as in 0805, and 316L is an alloy.
  if (/^0\d/.test(digits) || /^3(04|16)l/i.test(text.slice(start, start + 4))) return size;

  const infix = at(INFIX_UNIT, text, size.end);
  if (infix?.[1] && /^\d{1,3}$/.test(digits)) {
    const [unit = null, end] = [unitOf(infix[1]), size.end + infix[0].length];
    return { ...size, amount: Number(`${digits}.${infix[2]}`), unit, end };
  }
  const [written = "", spelling = ""] = at(UNIT, text, size.end) ?? [];
  const unit = /^[1-4]p$/i.test(digits + spelling) ? countOf("poles") : unitOf(spelling);
  const isPreposition = /^ (w\/|in 1(?![\d./-])|a [a-z]{3})/.test(text.slice(size.end, size.end + 8));
  // "301199U" is a model: nobody writes so many digits before a bare multiplier.
  const isModel = spelling.length === 1 && /^\d{4,}[^wv"']$/i.test(digits + written);
  return unit && !isPreposition && !isModel ? { ...size, unit, end: size.end + written.length } : size;
}

/** The coarse pitch goes without saying, so `M8x1.25` and `M8` are one thread. */
function withMetricThread(text: string, size: Size): Size {
  const pitches = METRIC_THREADS.get(String(size.amount)) ?? [];
  const [written = "", , digits] = at(PITCH, text, size.end) ?? [];
  const pitch = pitches.includes(Number(digits)) ? Number(digits) : null;
  const stretch = { start: size.start, end: size.end + (pitch === null ? 0 : written.length) };
  const isCoarse = pitch === null || pitch === pitches[0];
  const series = term("series", isCoarse ? "coarse" : "fine", stretch, isCoarse);
  return {
    ...size,
    ...stretch,
    thread: [series, term("pitch", String(pitch ?? pitches[0]), stretch, pitch === null)],
  };
}

function withInchThread(text: string, size: Size): Size {
  const [written = "", separator = "", digits] = at(PITCH, text, size.end) ?? [];
  if (!digits || separator.includes("x") || (size.unit && size.unit.factor !== INCHES.factor)) return size;
  const numbered = size.unit ? undefined : INCH_THREADS.get(`#${size.amount}`);
  const rank = (numbered ?? INCH_THREADS.get(String(size.amount)) ?? []).indexOf(Number(digits));
  if (rank < 0 || (separator === " " && Number.isInteger(size.amount) && size.place === null)) return size;
  const stretch = { start: size.start, end: size.end + written.length };
  const thread = [
    { ...term("tpi", digits, stretch), figure: digits, place: -1 },
    term("series", rank === 0 ? "coarse" : "fine", stretch, rank === 0),
  ];
  return { ...size, ...stretch, unit: numbered ? countOf("screw") : INCHES, place: 0, thread };
}

/** In `a x b x c` each size has its place, and one unit serves for all. */
function readChain(text: string, first: Size): Size[] {
  if (first.start === first.end) return [];
  const sizes: Size[] = [];
  for (let size: Size | null = first; size;) {
    size.end += at(EXTENT, text, size.end)?.[0].length ?? 0;
    const side = at(SIDE, text, size.end);
    sizes.push(side ? { ...size, place: /^o/i.test(side[1] ?? "") ? 1 : 0 } : size);
    const end: number = size.end + (side?.[0].length ?? 0);
    const times = at(TIMES, text, end);
    size = times && readSize(text, end + times[0].length);
  }
  if (sizes.length === 1) return sizes;
  const threadUnit = first.thread && (first.unit === MILLIMETRES ? MILLIMETRES : INCHES);
  const shared = threadUnit ?? (sizes.at(-1)?.unit?.kind === "length" ? sizes.at(-1)?.unit : null) ?? null;
  return sizes.map((size, place) => ({ ...size, unit: size.unit ?? shared, place: size.place ?? place }));
}

function termOf({ amount, unit, place, start, end }: Size): Term {
  // .313 and .312 both stand for 5/16.
  const sixtyFourths = Math.round(amount * 64) / 64;
  const exact =
    unit?.factor === INCHES.factor && Math.abs(sixtyFourths - amount) < 0.00051 ? sixtyFourths : amount;
  const rounded = (number: number) =>
    String(Number.isInteger(number) ? number : Number(number.toPrecision(9)));
  const value = rounded(exact * (unit?.factor ?? 1));
  const figure = unit?.scalesFigure ? value : rounded(exact);
  return { kind: unit?.kind ?? "number", value, figure, place, implied: false, start, end };
}
