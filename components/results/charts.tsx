import { clsx } from "clsx";
import type { Band } from "@/lib/contracts/insights";

// Every chart is a list that states its figures, so none needs a legend, a tooltip or a text alternative.

const percentOf = (size: number, whole: number) => `${whole > 0 ? (100 * Math.max(0, size)) / whole : 0}%`;

const FILLS = { good: "bg-positive", plain: "bg-muted", bad: "bg-danger" };

export type Bar = { name: string; size: number; figure: string; whole?: number; tone?: keyof typeof FILLS };

/** A bar is drawn against its own `whole`, or else against the longest. */
export function Bars({ label, bars }: { label: string; bars: Bar[] }) {
  const longest = Math.max(...bars.map(({ size }) => size));
  return (
    <ul aria-label={label} className="grid grid-cols-[auto_minmax(2rem,1fr)_auto] gap-x-3 gap-y-2.5 text-xs">
      {bars.map(({ name, size, figure, whole = longest, tone = "plain" }) => (
        <li key={name} className="col-span-full grid grid-cols-subgrid items-center">
          <span className="text-muted">{name}</span>{" "}
          <span className="h-2.5 overflow-hidden rounded-xs bg-sunken">
            <span
              className={clsx("block h-full", FILLS[tone], size > 0 && "min-w-0.5")}
              style={{ width: percentOf(size, whole) }}
            />
          </span>
          <span className="numeric font-medium">{figure}</span>
        </li>
      ))}
    </ul>
  );
}

type HistogramProps = {
  label: string;
  bands: Band[];
  writeBound: (bound: number) => string;
  writeCount: (count: number) => string;
};

/** Each bound is written once, on the axis between its two columns. */
export function Histogram({ label, bands, writeBound, writeCount }: HistogramProps) {
  const tallest = Math.max(...bands.map(({ quotes }) => quotes));
  return (
    <ul aria-label={label} className="mt-5 mb-9 flex h-18 border-b border-line-strong text-xs tabular-nums">
      {bands.map(({ from, to, quotes }) => (
        <li key={from} className="relative flex min-w-0 flex-1 items-end px-0.5">
          <span className="sr-only">
            {from !== null && `From ${writeBound(from)} `}
            {to !== null && `under ${writeBound(to)}`}:
          </span>
          <span
            className={clsx(
              "relative w-full rounded-t-xs",
              FILLS[to !== null && to <= 0 ? "bad" : "plain"],
              quotes > 0 && "min-h-0.5",
            )}
            style={{ height: percentOf(quotes, tallest) }}
          >
            <span className={quotes > 0 ? "absolute inset-x-0 -top-5 text-center font-medium" : "sr-only"}>
              {writeCount(quotes)}
            </span>
          </span>
          {to !== null && (
            <span
              aria-hidden
              className="absolute top-full right-0 translate-x-1/2 pt-2 whitespace-nowrap text-muted before:absolute before:top-0 before:left-1/2 before:h-1.5 before:border-l before:border-line-strong"
            >
              {writeBound(to)}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
