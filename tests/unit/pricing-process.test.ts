import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { STEPS } from "@/agents/pricing/process";
import { OwnBusiness } from "@/lib/contracts/workspace";
import { receive } from "@/agents/pricing/receive";
import { Sourcing } from "@/agents/pricing/sourcing";
import { AwardArtifact } from "@/lib/contracts/pricing";
import { DEFAULT_SETTINGS } from "@/lib/contracts/workspace";
import { addDays, dateIn, daysBetween } from "@/lib/domain/calendar";
import { needsBySku } from "@/lib/domain/supplier-offer";
import { CallError } from "@/lib/platform/mcp/errors";
import { counter, firmOffer, type Negotiation, openNegotiation } from "@/lib/simulators/suppliers/bargaining";
import { itemTerms } from "@/lib/simulators/suppliers/item-terms";
import { supplierProfile } from "@/lib/simulators/suppliers/profile";

const START = "2030-03-04";

afterEach(() => vi.useRealTimers());

const story = fc.record({
  seed: fc.nat().map(String),
  quantities: fc.array(fc.integer({ min: 1, max: 1500 }), { minLength: 1, maxLength: 3 }),
  days: fc.integer({ min: -1, max: 16 }),
  rounds: fc.integer({ min: 0, max: 4 }),
  option: fc.constantFrom("accept_later_date", "in_time_only"),
  /** Which calls get no answer, and before which step the server is down for a day. */
  lostCalls: fc.array(fc.nat(25), { maxLength: 2 }),
  outage: fc.nat(20),
});
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

/** The suppliers' simulator behind the agent's calls, with a clock that the test moves. */
function market({ seed, lostCalls }: Story) {
  const negotiations = new Map<string, Negotiation>();
  const state = {
    now: new Date(`${START}T12:00Z`),
    calls: 0,
    silent: new Set<string>(),
    calledWhileSilent: 0,
  };

  function answer(slug: string, tool: string, input: any) {
    const { now } = state;
    const profile = supplierProfile(seed, slug);
    const shelf = () =>
      input.lines.flatMap(
        ({ sku }: any) => itemTerms(profile, { sku, cost: "6.50", price: null, orderMultiple: null }) ?? [],
      );
    if (tool === "check_availability") return { items: shelf() };
    if (tool === "withdraw") return negotiations.delete(input.negotiation);

    const standing = negotiations.get(input.negotiation)!;
    if (tool === "take_firm_offer") {
      const expiresAt = new Date(now.getTime() + input.minutes * 60_000).toISOString();
      return { ...firmOffer(standing, input.lines, now), offer: input.key, expiresAt };
    }
    const next =
      tool === "counter"
        ? counter(standing, input.bids, now)
        : openNegotiation(profile, shelf(), input.key, now);
    negotiations.set(next.offer.negotiation, next);
    return next.offer;
  }

  const supplier = (slug: string) => async (contract: { name: string }, input: unknown) => {
    if (state.silent.has(slug)) state.calledWhileSilent++;
    if (!lostCalls.includes(state.calls++)) return answer(slug, contract.name, input);
    // A withdrawal is a courtesy, and its loss makes nobody missing.
    if (contract.name !== "withdraw") state.silent.add(slug);
    throw new CallError("No answer.");
  };
  return { state, systems: { supplier } as any };
}

async function play(told: Story) {
  const { state, systems } = market(told);
  const lines = told.quantities.map((quantity, index) => ({ sku: `ITEM-${index}`, quantity }));
  const basket = { lines, rounds: told.rounds, needBy: addDays(START, told.days) };
  const caller: any = { workspace: { business: OwnBusiness.parse({}) } };
  let work: any = receive(null, { text: "", data: [basket] }, caller).work;
  const ids: string[] = [];

  for (let version = 0; version < 60; version++) {
    if (version === told.outage) state.now = new Date(state.now.getTime() + 86_400_000);
    vi.setSystemTime(state.now);
    const today = dateIn("UTC", state.now);
    const task = { ...work, id: "task", version };
    const events: any[] = [];
    const context: any = { settings: { ...DEFAULT_SETTINGS, timeZone: "UTC" }, systems, today, events };
    await STEPS.find((step) => step.isDue(task))!.run!(task, context);
    work = Sourcing.parse(task);
    ids.push(...events.map(({ id }) => id));
    if (task.status?.state === "INPUT_REQUIRED")
      work = receive(work, { text: told.option, data: [] }, caller).work;
    if (task.status?.state === "COMPLETED") {
      const maxLeadDays = daysBetween(today, work.basket.needBy);
      return { ...state, lines, work, ids, maxLeadDays, award: AwardArtifact.parse(events[0].data) };
    }
  }
  throw new Error("The task did not end.");
}

test("whatever is lost or expires, a task ends in an award that can be kept", async () => {
  const property = fc.asyncProperty(story, async (told) => {
    const { award, lines, work, ids, now, maxLeadDays, silent, calledWhileSilent } = await play(told);
    expect(new Set(ids).size).toBe(ids.length);
    expect(work.round).toBeLessThanOrEqual(told.rounds);
    expect(calledWhileSilent).toBe(0);
    expect(new Set(award.missing.map(({ supplier }) => supplier))).toEqual(silent);

    for (const purchase of award.purchases) {
      expect(silent).not.toContain(purchase.supplier);
      expect(Date.parse(purchase.expiresAt)).toBeGreaterThan(now.getTime());
      for (const { leadDays } of purchase.lines) expect(leadDays).toBeLessThanOrEqual(maxLeadDays);
    }
    const accounted = needsBySku([
      ...award.purchases.flatMap((purchase) => purchase.lines),
      ...award.unsupplied,
    ]);
    for (const { sku, quantity } of lines) expect(accounted.get(sku)).toBeGreaterThanOrEqual(quantity);
  });
  await fc.assert(property, { seed: 2030, numRuns: 100 });
});
