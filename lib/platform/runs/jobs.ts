import { AsyncResource } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { fromPrisma, type Job, PgBoss, type WorkOptions } from "pg-boss";
import { isEmbedded, pool, runPrepared, type Tx } from "../db/client";
import { log } from "../process/log";
import { singleton } from "../process/singleton";
import { DATABASE_LOST, notifyOnCommit, onNotification } from "./notifications";

const POLL_MS = 1000;
/** A timer this late means that the process was suspended, and that its calls ran out of time unheard. */
const SUSPENDED_MS = 5000;
/** Well short of the 15 minutes after which pg-boss takes a job away. */
const GO_ON_FOR_MS = 30_000;

/**
 * `attempt` counts from 1. `signal` aborts when the job has been taken away, or when this process is stopping, was
 * suspended or lost its database. A call that failed then says nothing of the system called, so throw, and run again.
 */
export type JobContext = {
  attempt: number;
  signal: AbortSignal;
  /** Whether it may do more work itself, in place of queueing a job for that. */
  mayGoOn(): boolean;
};

/** A job runs at least once. It is run again when it throws, or when its process stops beating. */
export type Worker = {
  name: string;
  concurrency: number;
  run(data: unknown, context: JobContext): Promise<void>;
};

const boss = () =>
  singleton("pg-boss", () =>
    new PgBoss({
      db: { executeSql: runPrepared },
      backend: isEmbedded ? "pglite" : "postgres",
      schedule: false,
      // Nothing here uses its flows or its list of instances, and each would poll.
      flowIntervalSeconds: 3600,
      registerInstance: false,
      openTelemetry: { propagateContext: true },
      // A dead replica's jobs move only as often as these run. The embedded database has no other replica.
      superviseIntervalSeconds: isEmbedded ? 60 : 1,
      monitorIntervalSeconds: isEmbedded ? 60 : 1,
      // How often `deleteAfterSeconds` is applied. The default is once a day.
      maintenanceIntervalSeconds: 60,
    }).on("error", (err) => log[isDiskFull ? "debug" : "error"]({ err }, "the job queue failed")),
  );

export type Placing = {
  workspaceId: string;
  startAfter?: Date;
  /** It begins something, and so waits behind the jobs that go on with something. */
  isNewcomer?: boolean;
};

/** The job exists only if `tx` commits. */
export async function enqueue(
  tx: Tx,
  queue: { name: string },
  data: object,
  { workspaceId, startAfter, isNewcomer }: Placing,
): Promise<void> {
  const place = { group: { id: workspaceId }, priority: isNewcomer ? -1 : 0, startAfter };
  await boss().send(queue.name, data, { db: fromPrisma(tx), ...place });
  if (!startAfter) await notifyOnCommit(tx, `queue:${queue.name}`);
}

const latestWorkers = singleton("workers", () => new Map<string, Worker>());
const wakers = singleton("worker-wakers", () => new Map<string, () => void>());
const running = singleton("running-jobs", () => new Set<AbortController>());
let isStopping = false;
let isDiskFull = false;

function interruptJobs(): void {
  for (const job of running) job.abort();
}

function onSuspension(listener: () => void): void {
  let lastTick = Date.now();
  setInterval(() => {
    if (Date.now() - lastTick > SUSPENDED_MS) listener();
    lastTick = Date.now();
  }, POLL_MS).unref();
}

/** The embedded database serves one process, so a job that is active at the start belongs to one that died. */
async function retryOrphans(name: string, startedBefore?: Date): Promise<void> {
  const active = "SELECT id FROM pgboss.job WHERE name = $1 AND state = 'active' AND started_on <= $2";
  const { rows } = await pool.query<{ id: string }>(active, [name, startedBefore ?? "infinity"]);
  if (rows.length > 0)
    await boss().fail(
      name,
      rows.map(({ id }) => id),
    );
}

async function runJob(name: string, job: Job<unknown>): Promise<void> {
  const stop = new AbortController();
  running.add(stop);
  if (isStopping) stop.abort();
  const signal = AbortSignal.any([job.signal, stop.signal]);
  const [attempt, until] = [job.retryCount + 1, Date.now() + GO_ON_FOR_MS];
  // A retry does not go on, so that all of a job's attempts are at one piece of work.
  const mayGoOn = () => attempt === 1 && Date.now() < until;
  try {
    await latestWorkers.get(name)?.run(job.data, { attempt, signal, mayGoOn });
  } catch (error) {
    log[signal.aborted ? "debug" : "warn"]({ err: error, queue: name, attempt }, "a job will be tried again");
    throw error;
  } finally {
    running.delete(stop);
  }
}

type Crew = { size: number; started: number; idle: Set<string>; options: WorkOptions };

const crewOf = (size: number, options: WorkOptions = {}): Crew => ({
  size,
  started: 0,
  idle: new Set(),
  options: { pollingIntervalSeconds: 3600, ...options },
});

const hasRoom = ({ size, started, idle }: Crew) => idle.size > 0 || started < size;

/**
 * The regular workers take any job, so one workspace can fill them all. The reserve then serves the others: it passes
 * over a workspace that has a few jobs running in this queue, on any replica.
 */
function crewsFor(concurrency: number) {
  const share = { groupConcurrency: Math.ceil(concurrency / 8) };
  return { regular: crewOf(concurrency), reserve: crewOf(Math.ceil(concurrency / 2), share) };
}

/** pg-boss wakes one worker by id, so each is started apart, when all before it are busy. One is woken at a time. */
async function startQueue({ name, concurrency }: Worker): Promise<void> {
  await boss().createQueue(name, {
    heartbeatSeconds: 10,
    retryLimit: 1000,
    retryDelay: 1,
    retryBackoff: true,
    retryDelayMax: 4,
    deleteAfterSeconds: 600,
  });

  if (isEmbedded) await retryOrphans(name);

  const { regular, reserve } = crewsFor(concurrency);
  let announced = 0;

  async function addWorker(crew: Crew): Promise<void> {
    crew.started++;
    const id: string = await boss().work(name, crew.options, async ([job]) => {
      if (!job) return;
      crew.idle.delete(id);
      // More may be waiting, unless this was the one job announced. In a full queue it may have been an older one.
      if (announced-- !== 1 || !hasRoom(regular)) wakeOne();
      await runJob(name, job).finally(() => {
        if (!hasRoom(regular)) boss().notifyWorker(id);
        crew.idle.add(id);
      });
    });
    crew.idle.add(id);
  }

  // Bound, or a new worker would run all its jobs in the context of the request that woke it.
  const wakeOne = AsyncResource.bind(() => {
    const crew = hasRoom(regular) ? regular : reserve;
    const [id] = crew.idle;
    if (id) boss().notifyWorker(id);
    else if (hasRoom(crew) && !isStopping)
      addWorker(crew).catch((err: unknown) => log.error({ err, queue: name }, "a worker did not start"));
  });

  onNotification(`queue:${name}`, () => {
    announced = Math.max(0, announced) + 1;
    wakeOne();
  });
  wakers.set(name, () => {
    announced = 0;
    wakeOne();
  });
}

const QUEUES_WITH_WORK = `
  SELECT name FROM unnest($1::text[]) AS queue (name)
  WHERE EXISTS (
    SELECT FROM pgboss.job
    WHERE job.name = queue.name AND state < 'active' AND NOT blocked AND start_after <= now())`;

/** Finds the jobs that nobody announced: those whose time has come, retries, and those of a replica that died. */
async function poll(): Promise<void> {
  for (;;) {
    try {
      const { rows } = await runPrepared<{ name: string }>(QUEUES_WITH_WORK, [[...wakers.keys()]]);
      for (const { name } of rows) wakers.get(name)?.();
    } catch (error) {
      log[isDiskFull ? "debug" : "warn"]({ err: error }, "could not look for jobs");
    }
    await sleep(POLL_MS, null, { ref: false });
  }
}

/** The embedded database closes when its disk is full. The jobs that were running cannot even say that they failed. */
function waitOutFullDisk(): void {
  const lostAt = new Date();
  isDiskFull = true;
  interruptJobs();
  pool.once("connect", () => {
    isDiskFull = false;
    for (const name of latestWorkers.keys())
      retryOrphans(name, lostAt).catch((err: unknown) => log.warn({ err }, "jobs were not handed back"));
  });
}

export async function startWorkers(workers: readonly Worker[]): Promise<void> {
  if (isEmbedded) pool.on("remove", waitOutFullDisk);
  onNotification(DATABASE_LOST, interruptJobs);
  onSuspension(interruptJobs);
  // Of two replicas that create its tables at the same moment, one may fail.
  await boss().start({ attempts: 2 });
  await updateWorkers(workers);
  void poll();
}

/** Starts the queues that are new, and gives the others this code for their next job. */
export async function updateWorkers(workers: readonly Worker[]): Promise<void> {
  for (const worker of workers) {
    const isNew = !latestWorkers.has(worker.name);
    latestWorkers.set(worker.name, worker);
    if (isNew) await startQueue(worker);
  }
}

/** Takes no more jobs, and hands back those that are running, so that nobody waits for their heartbeats to lapse. */
export async function stopWorkers(): Promise<void> {
  isStopping = true;
  interruptJobs();
  await boss().stop({ graceful: false });
}
