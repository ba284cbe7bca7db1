import { clsx } from "clsx";

const NODE = { width: 148, height: 52 };

const NODES = [
  { name: "Quoting agent", role: "Matches, prices, holds", x: 1, y: 38, isAgent: true },
  { name: "Pricing agent", role: "Bargains, awards", x: 1, y: 191, isAgent: true },
  { name: "NetSuite", role: "Prices, stock, orders", x: 271, y: 1, isAgent: false },
  { name: "BigCommerce", role: "Store prices, quotes", x: 271, y: 75, isAgent: false },
  { name: "Three suppliers", role: "Availability, offers", x: 271, y: 191, isAgent: false },
];

const PROTOCOLS = [
  { name: "MCP", x: 189, y: 64 },
  { name: "A2A", x: 75, y: 140 },
  { name: "MCP", x: 189, y: 227 },
];

const WIRES = "M149 64h86M271 27h-30q-6 0-6 6v168q0 6 6 6h30M235 101h36M149 227h122M75 90v101";

export function SystemSketch() {
  return (
    <svg
      role="img"
      viewBox="0 0 420 244"
      className="w-full max-w-lg lg:ml-auto"
      aria-label="The quoting agent calls NetSuite, BigCommerce and three suppliers over MCP. It reaches the pricing agent over A2A, which bargains with the suppliers over MCP."
    >
      <path d={WIRES} fill="none" strokeWidth="1.25" className="stroke-muted" />
      {PROTOCOLS.map(({ name, x, y }) => (
        <g key={y} transform={`translate(${x} ${y})`}>
          <rect x="-20" y="-10" width="40" height="20" rx="10" className="fill-canvas stroke-muted" />
          <text y="4" textAnchor="middle" className="fill-ink font-mono text-[11px] font-medium">
            {name}
          </text>
        </g>
      ))}
      {NODES.map(({ name, role, x, y, isAgent }) => (
        <g key={name} transform={`translate(${x} ${y})`}>
          <rect {...NODE} rx="8" className={isAgent ? "fill-ink" : "fill-surface stroke-line-strong"} />
          <text
            x="12"
            y="22"
            className={clsx("text-[13px] font-semibold", isAgent ? "fill-surface" : "fill-ink")}
          >
            {name}
          </text>
          <text x="12" y="39" className={clsx("text-[11.5px]", isAgent ? "fill-line" : "fill-muted")}>
            {role}
          </text>
        </g>
      ))}
    </svg>
  );
}
