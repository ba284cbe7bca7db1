import { clsx } from "clsx";
import { useQuoteFormat } from "@/components/quote/quote-context";
import type { NegotiationView } from "@/lib/contracts/quote";

/** The chart leaves room for a fall this deep, so that its points seldom move as the rounds come in. */
const EXPECTED_FALL = 0.11;

/** The best award after each round. What lies between it and the opening price is the saving. */
export function CostChart({ negotiation: { rounds, roundBudget } }: { negotiation: NegotiationView }) {
  const { money } = useQuoteFormat();
  const costs = rounds.map(({ bestLandedCost }) => Number(bestLandedCost));
  const top = Math.max(...costs);
  const bottom = Math.min(...costs, top * (1 - EXPECTED_FALL));
  const points = rounds.map(({ round, bestLandedCost: cost }) => ({
    round,
    cost,
    x: (100 * (round + 0.5)) / (roundBudget + 1),
    y: (100 * (top - Number(cost))) / (top - bottom),
  }));
  const [first, last] = [points.at(0), points.at(-1)];
  if (!first || !last) return null;
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");

  return (
    <div className="@container mt-2 mb-3 flex grow flex-col">
      <p id="cost-caption" className="mb-2 text-right text-xs text-muted">
        Our cost for what is not in stock
      </p>
      <div aria-hidden className="relative min-h-24 grow text-positive">
        <span
          style={{ top: `${first.y}%` }}
          className="absolute inset-x-0 border-t border-dashed border-line-strong"
        />
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          // Each new round is uncovered from the left.
          style={{ clipPath: `inset(-4px ${100 - last.x}% -4px 0)` }}
          className="absolute size-full overflow-visible transition-[clip-path] duration-700 ease-out"
        >
          <linearGradient id="saving" x2="0" y2="1">
            <stop stopColor="currentColor" stopOpacity="0.06" />
            <stop stopColor="currentColor" stopOpacity="0.34" offset="1" />
          </linearGradient>
          <polygon points={`${line} ${last.x},${first.y}`} fill="url(#saving)" />
          <polyline
            points={line}
            vectorEffect="non-scaling-stroke"
            className="fill-none stroke-current stroke-2"
          />
        </svg>
        {points.map(({ round, x, y }) => (
          <span
            key={round}
            style={{ left: `${x}%`, top: `${y}%` }}
            className="absolute bottom-0 -ml-px border-l transition-opacity delay-300 duration-500 starting:opacity-0"
          >
            <span
              className={clsx(
                "absolute size-2 -translate-1/2 rounded-full bg-current ring-positive/25 transition-shadow duration-500",
                round === last.round && "ring-5",
              )}
            />
          </span>
        ))}
      </div>
      <ol
        aria-labelledby="cost-caption"
        className="mt-3 grid auto-cols-fr grid-flow-col text-xs/5 whitespace-nowrap text-muted tabular-nums"
      >
        {Array.from({ length: roundBudget + 1 }, (_, round) => {
          const point = points.find((one) => one.round === round);
          const fitsAlways = point === last || (point === first && last.round > 1);
          return (
            <li key={round} className="flex h-10 min-w-0 flex-col-reverse items-center">
              <span className="@max-sm:text-[0.6875rem]">{round === 0 ? "Opening" : `Round ${round}`}</span>{" "}
              {point && (
                <span
                  className={clsx(
                    "animate-arrive",
                    point === last ? "font-semibold text-positive @lg:text-[0.9375rem]" : "text-ink",
                    !fitsAlways && "@max-md:sr-only",
                  )}
                >
                  {money(point.cost)}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
