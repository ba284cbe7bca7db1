import { db, type Tx } from "../db/client";
import { wholeJson } from "../db/json";
import { appendEvents, updateWithEvents } from "./event-log";
import type { Run, Storage } from "./run";

/** Storage for an agent that needs no table of its own. Each commit logs the new state, for a page to follow. */
export function runTable<State extends Run>(agent: string) {
  const storage: Storage<State> = {
    async read(id, lockIn) {
      if (lockIn) await lockIn.$executeRaw`SELECT FROM run WHERE id = ${id} FOR UPDATE`;
      return (lockIn ?? db).run.findUnique({ where: { id, agent } });
    },
    write(client, before, run, events) {
      const columns = { version: run.version, state: run };
      return updateWithEvents(client, "run", before, columns, [...events, { type: "state", state: run }]);
    },
    log: appendEvents,
    abandon: (id, failure) =>
      db.$executeRaw`UPDATE run SET state = state || ${JSON.stringify({ failure })}::jsonb WHERE id = ${id}`,
  };
  async function insert(tx: Tx, run: State): Promise<void> {
    const { id, workspaceId, version } = run;
    await tx.run.create({ data: { id, workspaceId, agent, version, state: wholeJson(run) } });
    await appendEvents(tx, run, [{ type: "state", state: run }]);
  }
  return { ...storage, insert };
}
