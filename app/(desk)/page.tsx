import { WalkthroughButton } from "@/components/demo-wiring";
import { SystemSketch } from "@/components/request/system-sketch";
import { WaysToStart } from "@/components/request/ways-to-start";

export default function FrontPage() {
  return (
    <div className="mx-auto max-w-6xl">
      <div className="grid items-center gap-x-5 gap-y-10 pt-4 pb-10 lg:grid-cols-2 lg:pt-10 lg:pb-14">
        <div>
          <h1 className="text-3xl font-semibold tracking-tight text-balance sm:text-[2.625rem]/[1.1]">
            From a messy request to a negotiated quote
          </h1>
          <p className="mt-4 max-w-xl text-base text-pretty text-muted">
            Quotewire is a distributor’s quoting desk: one agent prices and holds stock over MCP, and asks
            another, over A2A, to bargain with suppliers for the rest. Only the outside systems are simulated.
          </p>
          <WalkthroughButton />
        </div>
        <SystemSketch />
      </div>
      <WaysToStart />
    </div>
  );
}
