import { ArrowRight, ListChecks, MessageSquareText, Sigma } from "lucide-react";
import Link from "next/link";
import { WALKTHROUGH } from "@/lib/demo/scenarios/scenarios";
import { LEAD, SiteSection } from "../site/headings";
import { ForkIt } from "./fork-it";
import { LiveRun } from "./live-run";
import { RunMap } from "./run-map";

type Point = { title: string; text: string; href?: string };

const DECIDERS = [
  {
    icon: ListChecks,
    title: "Rules read, price and bid",
    text: "They find the lines in a request, match them to the catalog, apply your prices and choose each bid. Where they are unsure, they ask.",
  },
  {
    icon: Sigma,
    title: "A solver picks the suppliers",
    text: "It weighs packs, minimums, price breaks, freight and dates for the whole order, and splits it where that costs less.",
  },
  {
    icon: MessageSquareText,
    title: "A language model only advises",
    text: "It is optional. If you set one, it checks the reading and recommends items. It never sets a price, approves or sends.",
  },
];

const YOUR_OWN: Point[] = [
  {
    href: "/setup",
    title: "Set up your business",
    text: "Load your catalog, customers and suppliers from the files that you have. Only your workspace sees them.",
  },
  {
    href: "/walkthrough",
    title: "Present it",
    text: "Take one request to an order in six minutes, under your own name and logo.",
  },
  {
    href: "/scenarios",
    title: "Try the hard cases",
    text: "A date that cannot be met, a customer on credit hold, a supplier that is down.",
  },
];

const PROTOCOLS: Point[] = [
  {
    href: "/how-it-works",
    title: "MCP for a call, A2A for a task",
    text: "Prices and stock are tool calls that return. Bargaining takes a while and may ask, so it is handed to a second agent.",
  },
  {
    href: "/lab",
    title: "Why not WebSocket or SSE?",
    text: "The lab serves one tool over three transports, and lets you break each of them.",
  },
  {
    href: "/connect",
    title: "Connect your own client",
    text: "An assistant can work the desk over MCP, and a customer’s agent can buy from it over A2A.",
  },
];

const FORKING: Point[] = [
  {
    title: "Each system is a URL",
    text: "Point one at your own MCP server, and the doctor says what is missing.",
  },
  { title: "The demo comes out", text: "One command removes it, and the desk still builds." },
];

const POINT_TITLE = "text-[1.0625rem]/6 font-semibold tracking-tight";
const POINT_TEXT = "mt-1.5 max-w-lg text-[0.9375rem]/6 text-pretty text-muted";

function Deciders() {
  return (
    <ul className="grid rounded-2xl border bg-surface shadow-xs max-md:divide-y md:grid-cols-3 md:divide-x">
      {DECIDERS.map(({ icon: Icon, title, text }) => (
        <li key={title} className="p-6 lg:p-8">
          <Icon aria-hidden className="mb-5 size-6 lg:mb-8" strokeWidth={1.5} />
          <h3 className={POINT_TITLE}>{title}</h3>
          <p className={POINT_TEXT}>{text}</p>
        </li>
      ))}
    </ul>
  );
}

function Points({ points, className = "" }: { points: Point[]; className?: string }) {
  return (
    <ul className={`grid gap-x-12 gap-y-7 ${className}`}>
      {points.map(({ href, title, text }) => (
        <li key={title} className="group relative border-t border-line-strong pt-5">
          <h3 className={POINT_TITLE}>
            {href ? (
              <Link
                href={href}
                prefetch={false}
                className="flex items-center gap-2 after:absolute after:inset-0"
              >
                {title}
                <ArrowRight
                  aria-hidden
                  className="size-4 text-muted transition group-hover:translate-x-0.5 group-hover:text-ink"
                />
              </Link>
            ) : (
              title
            )}
          </h3>
          <p className={POINT_TEXT}>{text}</p>
        </li>
      ))}
    </ul>
  );
}

const SPLIT = "grid items-center gap-x-16 gap-y-10 lg:grid-cols-2";

export function FrontPage({ hasOwnData }: { hasOwnData: boolean }) {
  return (
    <>
      <LiveRun
        scenario={hasOwnData ? undefined : { id: WALKTHROUGH.id, text: WALKTHROUGH.text }}
        headline={
          <h1 className="text-[2.5rem]/[1.04] font-semibold tracking-[-0.04em] sm:text-[3.5rem]/[1.02] xl:text-[4rem]/none">
            Quote in seconds. <span className="block text-muted">Buy for less.</span>
          </h1>
        }
        lead={
          <p className={LEAD}>
            Quotewire is a distributor’s quoting desk. It reads the request, prices and holds your stock, and
            bargains for the rest.
          </p>
        }
      />
      <SiteSection
        title="Who decides what"
        lead="Every price and every bid can be explained, and your people approve and send."
      >
        <Deciders />
      </SiteSection>
      <div className="[contain-intrinsic-size:auto_96rem] [content-visibility:auto]">
        <SiteSection title="See it on your business" lead="There is no sign-up, and no key to get.">
          <Points points={YOUR_OWN} className="md:grid-cols-3" />
        </SiteSection>
        <SiteSection
          title="Two agents, on two open protocols"
          lead="The outside systems are simulated, but the calls are real. Your run lights this map."
        >
          <div className={SPLIT}>
            <div className="rounded-2xl border bg-surface p-4 shadow-xs sm:p-10">
              <RunMap />
            </div>
            <Points points={PROTOCOLS} />
          </div>
        </SiteSection>
        <SiteSection title="Fork it" lead="It is TypeScript under the MIT licence, and needs only Node.">
          <div className={SPLIT}>
            <ForkIt />
            <Points points={FORKING} />
          </div>
        </SiteSection>
      </div>
    </>
  );
}
