import { AsyncLocalStorage } from "node:async_hooks";
import { PrismaPg } from "@prisma/adapter-pg";
import { log } from "../process/log";
import { singleton } from "../process/singleton";
import { statementNames } from "./embedded/prepared";
import { PrismaClient, type Prisma } from "./generated/client";
import { createEmbeddedPool, createPostgresPool } from "./pool";

export type Tx = Prisma.TransactionClient;
type Callback = () => unknown;

/** For a connection of one's own, such as LISTEN needs. The embedded database has none to spare. */
export const databaseUrl = process.env.DATABASE_URL || undefined;
export const isEmbedded = databaseUrl === undefined;

// On one connection a transaction queues behind all others, which Prisma's default of 2 s does not allow for.
const transactionOptions = { maxWait: 60_000, timeout: 60_000 };

const shared = singleton("database", () => {
  const pool = databaseUrl
    ? createPostgresPool(databaseUrl)
    : createEmbeddedPool(process.env.EMBEDDED_DATABASE_SOCKET);
  // PostgreSQL plans quickly, and a connection pooler in front of it may not keep prepared statements.
  const nameOf = databaseUrl ? () => "" : statementNames();
  const adapter = new PrismaPg(pool, { statementNameGenerator: ({ sql }) => nameOf(sql) });
  return {
    pool,
    nameOf,
    prisma: new PrismaClient({ adapter, transactionOptions }),
    scope: new AsyncLocalStorage<{ open: boolean; callbacks: Callback[] }>(),
  };
});

export const db = outsideTransactions("db", shared.prisma);
export const pool = outsideTransactions("pool", shared.pool);

/** For SQL that is run often, and not through Prisma. */
export const runPrepared = <Row extends object>(text: string, values?: unknown[]) =>
  pool.query<Row>({ name: shared.nameOf(text), text, values });

/** As `client.$queryRaw`, for the few statements that run all the time. With `db`, it goes past Prisma. */
export async function queryRows<Row extends object>(client: Tx, sql: Prisma.Sql): Promise<Row[]> {
  return client === db ? (await runPrepared<Row>(sql.text, sql.values)).rows : client.$queryRaw<Row[]>(sql);
}

export const isInTransaction = () => shared.scope.getStore()?.open === true;

/** Commits when `work` resolves, and rolls back when it throws. Inside it, use `tx` alone. */
export async function transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
  if (isInTransaction()) throw new Error("Transactions do not nest. Pass `tx` down.");
  const callbacks: Callback[] = [];

  const result = await shared.prisma.$transaction((tx) => {
    const current = { open: true, callbacks };
    return shared.scope.run(current, async () => {
      try {
        return await work(tx);
      } finally {
        current.open = false;
      }
    });
  });

  for (const callback of callbacks) {
    try {
      await callback();
    } catch (err) {
      // The commit stands, so the caller must not be told that it failed.
      log.error({ err }, "A callback failed after its commit");
    }
  }
  return result;
}

/** Runs `callback` once the surrounding transaction has committed, and never if it rolls back. */
export function afterCommit(callback: Callback): void {
  const current = shared.scope.getStore();
  if (!current?.open) throw new Error("afterCommit was called outside a transaction.");
  current.callbacks.push(callback);
}

/** A query that bypasses `tx` would commit alone or, on one connection, wait for the transaction that waits for it. */
function outsideTransactions<Client extends object>(name: string, client: Client): Client {
  return new Proxy(client, {
    get(target, key) {
      if (isInTransaction()) throw new Error(`\`${name}\` was used inside a transaction. Use \`tx\`.`);
      const value: unknown = Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}
