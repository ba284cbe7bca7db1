import { vi } from "vitest";
import type { Worker } from "@/lib/platform/runs/jobs";
import type { Random } from "./seams";

const START = Date.parse("2030-01-07T15:00:00Z");
const RETRY_MS = 1000;
/** With nothing due, the clock moves on to a job this near. */
const NEAR_MS = 10_000;

type Job = {
  queue: string;
  data: object;
  dueAt: number;
  attempt: number;
  /** Set while the job sleeps half way, as one that follows a stream does. */
  wake?: () => void;
  /** It has taken a step, and takes the next one too. */
  goesOn?: boolean;
};

export const passTime = (ms: number) => void vi.setSystemTime(Date.now() + ms);

/** Stands in for the job queue. One job runs at a time, when the sequence says, so a seed always repeats. */
class Scheduler {
  readonly workers = new Map<string, Worker["run"]>();
  jobs: Job[] = [];
  jobsGoOn = false;
  private running?: Job;
  private endTurn = (_outcome: string) => {};

  reset(): void {
    this.jobs = [];
    this.jobsGoOn = false;
    vi.setSystemTime(START);
  }

  add(queue: string, data: object, startAfter = new Date()): void {
    this.jobs.push({ queue, data, dueAt: startAfter.getTime(), attempt: 1 });
  }

  /** No sleep takes real time. One that a signal could end is a job's wait for others, so it gives up its turn. */
  async sleep(signal?: AbortSignal): Promise<void> {
    const job = this.running;
    if (!job || !signal) return;
    await new Promise<void>((resolve) => {
      job.wake = resolve;
      this.endTurn("sleeps");
    });
  }

  /** A job that goes on gives up its turn, so that a move can come between any two steps. */
  async beforeStep(signal: AbortSignal): Promise<void> {
    const job = this.running;
    if (job?.goesOn) await this.sleep(signal).then(() => (job.goesOn = false));
  }

  near(): Job[] {
    return this.jobs.filter(({ dueAt }) => dueAt <= Date.now() + NEAR_MS);
  }

  /** A sleeper mostly waits for the others, since each look at its stream costs a request. */
  pick(random: Random): Job | undefined {
    const near = this.near();
    const due = near.filter(({ dueAt }) => dueAt <= Date.now());
    const awake = due.filter(({ wake, goesOn }) => !wake || goesOn);
    const choices = awake.length > 0 && random.chance(0.9) ? awake : near;
    return choices.length > 0 ? random.pick(choices) : undefined;
  }

  /** Runs the job until it ends, throws or sleeps, and says which. */
  run(job: Job): Promise<string> {
    passTime(Math.max(0, job.dueAt - Date.now()));
    const { wake } = job;
    job.wake = undefined;
    this.running = job;
    return new Promise<string>((resolve) => {
      this.endTurn = resolve;
      if (wake) wake();
      else void this.attempt(job).then((outcome) => this.endTurn(outcome));
    }).finally(() => (this.running = undefined));
  }

  private async attempt(job: Job): Promise<string> {
    try {
      await this.workers.get(job.queue)!(job.data, {
        attempt: job.attempt,
        signal: new AbortController().signal,
        mayGoOn: () => (job.goesOn = this.jobsGoOn && job.attempt === 1),
      });
      this.jobs = this.jobs.filter((other) => other !== job);
      return "done";
    } catch (error) {
      job.dueAt = Date.now() + RETRY_MS;
      return `attempt ${job.attempt++} threw ${String(error)}`;
    }
  }
}

export const scheduler = new Scheduler();
