import { checkGuarantees } from "./guarantees";
import {
  changePolicy,
  importAgain,
  injectFault,
  jumpClock,
  type Move,
  movesOn,
  setFaults,
  startQuote,
  type Weighted,
  weighted,
} from "./moves";
import { scheduler } from "./scheduler";
import { noteSituations } from "./situations";
import { hasEnded, openWorld, type World } from "./world";

const MOVES = 30;

/** Moves that take a quote on outweigh the rest, so that most quotes get as far as an order. */
const WEIGHTS = {
  resume: 12,
  answer: 12,
  approve: 12,
  send: 12,
  accept: 10,
  edit: 3,
  send_back: 2,
  record_order: 1,
  renew_hold: 0.7,
  release_hold: 0.7,
  request_change: 0.4,
  decline: 0.4,
  cancel: 0.2,
};

async function step(world: World, move: Move): Promise<void> {
  let line = await move();
  await world.look(line.startsWith("clock"));
  for (const { before, view } of world.quotes) {
    const [was, is] = [before, view].map((quote) => quote.step ?? quote.status);
    const why = view.failure?.message ?? view.questions.map(({ kind }) => kind).join();
    if (was !== is) line += ` | ${view.number} ${was} > ${is} ${why}`.trimEnd();
  }
  world.trace.push(line);
  checkGuarantees(world);
  noteSituations(world);
}

/** Gives the agents up to `turns` jobs. `between` runs before each. */
async function work(world: World, turns: number, between?: () => Promise<void>): Promise<void> {
  for (let turn = 0; turn < turns && scheduler.near().length > 0; turn++) {
    await between?.();
    const job = scheduler.pick(world.random)!;
    await step(world, async () => `  job ${job.queue} ${await scheduler.run(job)}`);
  }
}

/** The chances of a jump of the clock and of a fault, just before the steps where they matter most. */
const TROUBLE = {
  check_suppliers: [0, 0.12],
  confirm: [0.05, 0],
  order: [0.12, 0.25],
  buy: [0.3, 0.3],
  source_again: [0, 0.7],
};

async function interrupt(world: World): Promise<void> {
  const moved = world.quotes.find(({ before, view }) => before.step !== view.step)?.view;
  const due =
    moved?.step === "check_suppliers" && moved.records.salesOrder ? "source_again" : (moved?.step ?? "");
  const [jump, fault] = TROUBLE[due] ?? [0, 0];
  if (world.random.chance(jump + 0.005)) await step(world, () => jumpClock(world));
  if (world.random.chance(fault)) await step(world, () => injectFault(world, due));
}

async function wander(world: World): Promise<void> {
  const { random, quotes } = world;
  const wanted = random.integer(2, 4);
  await step(world, () => startQuote(world));
  for (let count = 0; count < MOVES; count++) {
    await work(world, random.pick([0, 1, 3, 8, 30, 30]), () => interrupt(world));
    const open = quotes.filter(({ view }) => !hasEnded(view));
    if (open.length === 0 && quotes.length === wanted) return;
    const choices = open.flatMap((quote) =>
      [...movesOn(world, quote)].map(([name, move]): Weighted<Move> => [WEIGHTS[name], move]),
    );
    const move = weighted(world, [
      ...choices,
      [quotes.length < wanted ? 15 : 0, () => startQuote(world)],
      [2.5, () => jumpClock(world)],
      [1.5, () => importAgain(world)],
      [2, () => changePolicy(world)],
      [1.5, () => injectFault(world)],
      [3, () => setFaults(world, [])],
    ]);
    await step(world, move);
  }
}

/** With the faults cleared, every quote must come to an end: an order if it will, and otherwise a cancel. */
async function finish(world: World): Promise<void> {
  await step(world, () => setFaults(world, []));
  const forwards = ["resume", "answer", "approve", "send", "accept", "cancel"];
  for (let round = 0; round < 16; round++) {
    await work(world, 200);
    const open = world.quotes.filter(({ view }) => !hasEnded(view));
    if (open.length === 0) return;
    for (const quote of open) {
      const moves = movesOn(world, quote);
      const name = [...(round < 3 ? [] : ["cancel"]), ...forwards].find((one) => moves.has(one));
      if (name) await step(world, moves.get(name)!);
    }
  }
  const stuck = world.quotes.filter(({ view }) => !hasEnded(view));
  world.breach("every quote can end", stuck.map(({ view }) => `${view.number} is ${view.status}`).join());
}

export async function runSequence(seed: number) {
  const world = await openWorld(seed);
  // On a server with room a job takes step after step, and on a busy one each step has its own.
  scheduler.jobsGoOn = seed % 2 === 0;
  try {
    await wander(world);
    await finish(world);
  } catch (error) {
    world.breach("nothing throws", String((error as Error).stack));
  }
  const { trace, breaches, reached } = world;
  return { trace, breaches, reached };
}
