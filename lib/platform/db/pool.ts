import { Pool, type PoolConfig, type QueryConfig } from "pg";
import { log } from "../process/log";
import { embeddedConnection } from "./embedded/connection";
import { serveRelay } from "./embedded/relay";
import { tidy } from "./embedded/tidy";
import { sendOnlyStorableText } from "./storable";

const CONNECTIONS = 10;
const CONNECTION_WAIT_MS = 30_000;
/** No transaction waits on the network, so one this idle belongs to a frozen process, and its locks must go. */
const IDLE_TRANSACTION_MS = 5000;
const TIDY_EVERY_MS = 20_000;

export function createPostgresPool(connectionString: string): Pool {
  return createPool({
    connectionString,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECTION_WAIT_MS,
    // PgBouncer refuses this as a parameter of the connection.
    // oxlint-disable-next-line typescript/no-misused-promises -- pg awaits this, though its types do not say so
    onConnect: (client) => client.query(`SET idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`),
  });
}

/** PGlite serves one connection, and turns away a new one until it has noticed that the last has gone. So keep it. */
export function createEmbeddedPool(socketFolder: string | undefined): Pool {
  const pool = createPool({ ...embeddedConnection(socketFolder), max: 1, idleTimeoutMillis: 0 });

  // The stock `query` closes its connection after any SQL error.
  async function query(statement: string | QueryConfig, values?: unknown[]) {
    if (!socketFolder) throw new Error("There is no database. Run `npm start`, or set DATABASE_URL.");
    const client = await pool.connect();
    try {
      return await client.query(statement, values);
    } catch (error) {
      // A script that failed after its own BEGIN would leave the connection refusing every later query.
      await client.query("ROLLBACK");
      throw error;
    } finally {
      client.release();
    }
  }

  pool.once("connect", () => {
    const tidyUp = () => void tidy(pool).catch((err) => log.warn({ err }, "Could not tidy the database"));
    setInterval(tidyUp, TIDY_EVERY_MS).unref();
    if (socketFolder)
      serveRelay(pool, socketFolder).catch((err) => log.warn({ err }, "db:query cannot reach this server"));
  });
  return Object.assign(pool, { query });
}

function createPool(options: PoolConfig): Pool {
  const pool = new Pool(options);
  // An `error` event without a listener ends the process. The pool repeats those of its idle clients.
  pool.on("connect", (client) =>
    client.on("error", (err) => log.warn({ err }, "Lost a database connection")),
  );
  pool.on("error", () => {});
  pool.on("connect", sendOnlyStorableText);
  return pool;
}
