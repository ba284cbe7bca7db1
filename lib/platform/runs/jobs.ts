import { fromPrisma, PgBoss } from "pg-boss";
import { isEmbedded, pool, type Tx } from "../db/client";
import { log } from "../process/log";
import { singleton } from "../process/singleton";
import { DATABASE_LOST, notifyOnCommit, onNotification } from "./notifications";

const POLL_MS = 1000;
/** A timer this late means that the process was suspended, and that its calls ran out of time unheard. */
const SUSPENDED_MS = 5000;

/**
 * `attempt` counts from 1. `signal` aborts when the job has been taken away, or when this process is stopping, was
 * suspended or lost its database. A call that failed then says nothing of the system called, so throw, and run again.
 */
export type JobContext = { attempt: number; signal: AbortSignal };

/** A job runs at least once. It is run again when it throws, or when its process stops beating. */
export type Worker = {
  name: string;
  concurrency: number;
  run(data: unknown, context: JobContext): Promise<void>;
};

const boss = () =>
  singleton("pg-boss", () =>
    new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      backend: isEmbedded ? "pglite" : "postgres",
      schedule: false,
      openTelemetry: { propagateContext: true },
      // A dead replica's jobs move only as often as these run. The embedded database has no other replica.
      superviseIntervalSeconds: isEmbedded ? 60 : 1,
      monitorIntervalSeconds: isEmbedded ? 60 : 1,
      // How often `deleteAfterSeconds` is applied. The default is once a day.
      maintenanceIntervalSeconds: 60,
    }).on("error", (err) => log[isDiskFull ? "debug" : "error"]({ err }, "the job queue failed")),
  );

/** The job exists only if `tx` commits. */
export async function enqueue(
  tx: Tx,
  queue: { name: string },
  data: object,
  startAfter?: Date,
): Promise<void> {
  await boss().send(queue.name, data, { db: fromPrisma(tx), startAfter });
  if (!startAfter) await notifyOnCommit(tx, `queue:${queue.name}`);
}

const latestWorkers = singleton("workers", () => new Map<string, Worker>());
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

/** pg-boss wakes one worker by id, so each is started apart, and one idle worker is woken at a time. */
async function startWorker({ name, concurrency }: Worker): Promise<void> {
  await boss().createQueue(name, {
    heartbeatSeconds: 10,
    retryLimit: 1000,
    retryDelay: 1,
    retryBackoff: true,
    retryDelayMax: 4,
    deleteAfterSeconds: 600,
  });

  if (isEmbedded) await retryOrphans(name);

  const idle = new Set<string>();
  let announced = 0;
  const wakeOne = () => {
    const [id] = idle;
    if (id) boss().notifyWorker(id);
  };

  for (let count = 0; count < concurrency; count++) {
    const id: string = await boss().work(name, { pollingIntervalSeconds: 3600 }, async ([job]) => {
      if (!job) return;
      idle.delete(id);
      // Unless this was the one job announced, more may be waiting.
      if (announced-- !== 1) wakeOne();
      const stop = new AbortController();
      running.add(stop);
      if (isStopping) stop.abort();
      const signal = AbortSignal.any([job.signal, stop.signal]);
      try {
        await latestWorkers.get(name)?.run(job.data, { attempt: job.retryCount + 1, signal });
      } catch (error) {
        const level = signal.aborted ? "debug" : "warn";
        log[level]({ err: error, queue: name, attempt: job.retryCount + 1 }, "a job will be tried again");
        throw error;
      } finally {
        running.delete(stop);
        if (idle.size === 0) boss().notifyWorker(id);
        idle.add(id);
      }
    });
    idle.add(id);
  }

  onNotification(`queue:${name}`, () => {
    announced = Math.max(0, announced) + 1;
    wakeOne();
  });
  setInterval(() => {
    announced = 0;
    wakeOne();
  }, POLL_MS).unref();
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
}

/** Starts the queues that are new, and gives the others this code for their next job. */
export async function updateWorkers(workers: readonly Worker[]): Promise<void> {
  for (const worker of workers) {
    const isNew = !latestWorkers.has(worker.name);
    latestWorkers.set(worker.name, worker);
    if (isNew) await startWorker(worker);
  }
}

/** Takes no more jobs, and hands back those that are running, so that nobody waits for their heartbeats to lapse. */
export async function stopWorkers(): Promise<void> {
  isStopping = true;
  interruptJobs();
  await boss().stop({ graceful: false });
}
