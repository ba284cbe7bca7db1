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
            Quotewire is a distributor’s quoting desk, where one agent prices and holds stock over MCP and
            hands the shortfall over A2A to another, which bargains with suppliers. The outside systems are
            simulated. The agents and every call are real.
          </p>
          <WalkthroughButton />
        </div>
        <SystemSketch />
      </div>
      <WaysToStart />
    </div>
  );
}
