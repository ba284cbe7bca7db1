import { clsx } from "clsx";
import { Panel } from "@/components/ui/panel";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import { useHasStore, useIsOpenDemo, useSession, useSupplierName } from "@/lib/queries/session";
import { MapNode, NODE_WIDTH } from "./map-node";
import { type Traffic, trafficOf, type WireName } from "./traffic";
import { type Route, Wire } from "./wire";

const ROUTES: [WireName, Route][] = [
  ["erp", { protocol: "MCP", path: "M152 31H268", label: { x: 212, y: 31 } }],
  ["store", { protocol: "MCP", path: "M134 58V89q0 8 8 8H268", label: { x: 212, y: 97 } }],
  ["availability", { protocol: "MCP", path: "M110 58V155q0 8 8 8H268", label: { x: 212, y: 163 } }],
  ["a2a", { protocol: "A2A", path: "M50 58V208", label: { x: 50, y: 130 } }],
  ["bargaining", { protocol: "MCP", path: "M152 235H268", label: { x: 212, y: 235 } }],
];

/** The buyer's agent stands above the rest, on the map of a quote that it asked for. */
const BUYER_HEIGHT = 104;
const SALES_ROUTE: Route = { protocol: "A2A", path: "M50 -46V4", label: { x: 50, y: -21 } };

const UNCALLED: Traffic = { count: 0, latest: null, failed: false, live: false };
const DEMO_SUPPLIERS = ["brennick", "calloway", "tarn"].map((slug) => ({ slug }));
const ROW_HEIGHT = 21;

/** As many of its first words as fit beside the count. */
const shortName = (name: string) =>
  /^.{1,14}(?<![&,-]| and)(?= |$)/u.exec(name)?.[0] ?? `${name.slice(0, 12)}…`;

function SupplierRow({ slug, count, failed, live, row }: Traffic & { slug: string; row: number }) {
  const name = useSupplierName()(slug);
  const dot = (failed && "fill-danger") || (live && "fill-positive") || (count > 0 && "fill-ink");
  return (
    <g transform={`translate(0 ${70 + row * ROW_HEIGHT})`} className={failed ? "fill-danger" : "fill-ink"}>
      <circle cx="15" cy="-4.5" r="3.5" className={dot || "fill-line-strong"} />
      <text x="25" className="text-[13px] font-medium @max-xs:text-[15px]">
        {shortName(name)}
      </text>
      <text x={NODE_WIDTH - 11} textAnchor="end" className="text-[12px] tabular-nums @max-xs:text-[14px]">
        {failed ? "failed" : count || ""}
      </text>
    </g>
  );
}

function describe(
  { erp, store, availability, a2a, bargaining, sales }: Record<WireName, Traffic>,
  failed: string[],
  hasStore: boolean,
): string {
  return (
    `System map. MCP calls by the quoting agent: ${erp.count} to NetSuite, ` +
    (hasStore ? `${store.count} to BigCommerce, ` : "") +
    `${availability.count} to suppliers. A2A events from the pricing agent: ${a2a.count}. ` +
    `MCP calls by the pricing agent: ${bargaining.count} to suppliers.` +
    (sales.count > 0 ? ` A2A messages and events with the buyer’s agent: ${sales.count}.` : "") +
    failed.map((slug) => ` The last call to ${slug} failed.`).join("")
  );
}

type SystemMapProps = { events: readonly StreamedQuoteEvent[]; className?: string };

/** Fills the width that it is given, and drops its captions in a narrow `@container`. Only the quote's recorded events light it. */
export function SystemMap({ events, className }: SystemMapProps) {
  const { isWorking, wires, suppliers, latestSupplierTool } = trafficOf(events);
  const hasStore = useHasStore();
  const session = useSession();
  // Until the session has loaded, it is not known whose suppliers these are.
  const waiting = session === undefined ? [] : (session?.suppliers ?? DEMO_SUPPLIERS);
  const rows = suppliers.length > 0 ? suppliers : waiting.map(({ slug }) => ({ slug, ...UNCALLED }));
  const failedSuppliers = suppliers.filter(({ failed }) => failed).map(({ slug }) => slug);
  const growth = Math.max(0, rows.length - DEMO_SUPPLIERS.length) * ROW_HEIGHT;
  const above = wires.sales.count > 0 ? BUYER_HEIGHT : 0;
  return (
    <svg
      role="img"
      aria-label={describe(wires, failedSuppliers, hasStore)}
      viewBox={`0 ${-above} 420 ${266 + growth + above}`}
      className={clsx("w-full", className)}
    >
      {ROUTES.filter(([name]) => hasStore || name !== "store").map(([name, route]) => (
        <Wire key={name} route={route} traffic={wires[name]} />
      ))}
      {above > 0 && (
        <>
          <Wire route={SALES_ROUTE} traffic={wires.sales} />
          <MapNode name="Buyer’s agent" purpose="Asks, orders" x={4} y={4 - above} isAgent {...wires.sales} />
        </>
      )}
      <MapNode name="Quoting agent" purpose="Matches, prices, holds" x={4} y={4} isAgent live={isWorking} />
      <MapNode name="Pricing agent" purpose="Bargains, awards" x={4} y={208} isAgent {...wires.a2a} />
      <MapNode name="NetSuite" purpose="Prices, stock, orders" x={268} y={4} {...wires.erp} />
      {hasStore && (
        <MapNode name="BigCommerce" purpose="Store prices, quotes" x={268} y={70} {...wires.store} />
      )}
      <MapNode
        name="Suppliers"
        purpose="Availability, offers"
        latest={latestSupplierTool}
        x={268}
        y={136}
        height={126 + growth}
        live={wires.availability.live || wires.bargaining.live}
      >
        {rows.map((supplier, row) => (
          <SupplierRow key={supplier.slug} row={row} {...supplier} />
        ))}
      </MapNode>
    </svg>
  );
}

/** A team's desk does without it: its systems need not be the ones drawn. */
export function MapPanel({ events }: { events: readonly StreamedQuoteEvent[] }) {
  if (useIsOpenDemo() === false) return null;
  return (
    <Panel title="Systems" className="@container">
      <SystemMap events={events} className="mx-auto max-w-md p-2.5" />
    </Panel>
  );
}
