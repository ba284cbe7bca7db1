import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { freePort } from "@/scripts/free-port";
import { hasPostgres, startPostgres } from "../support/postgres";
import { childrenOf } from "../support/processes";
import { startServer, withoutOwnSettings, type TestServer } from "../support/server";
import { temporaryFolder } from "../support/temporary-folder";

async function newToken(url: string) {
  const response = await fetch(`${url}/api/workspaces`, {
    method: "POST",
    body: "{}",
    headers: { "content-type": "application/json" },
  });
  return (await response.json()).token;
}

const sessionStatus = async (url: string, token: string) =>
  (
    await fetch(`${url}/api/workspace`, {
      method: "PATCH",
      body: "{}",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    })
  ).status;

describe.skipIf(process.platform === "win32")("on one data folder, with a long name", () => {
  const root = mkdtempSync(join(tmpdir(), "quotewire-data-"));
  const dataDir = join(root, "a long name ".repeat(12), "données");
  const env = { NODE_ENV: "production" };
  let server: TestServer, token: string;

  beforeAll(async () => {
    server = await startServer({ dataDir, env });
    token = await newToken(server.url);
  });
  afterAll(async () => {
    await server.stop();
    rmSync(root, { recursive: true });
  });

  test("a second start is refused", async () => {
    await expect(startServer({ dataDir })).rejects.toThrow(/data folder .* in use/);
  });

  function killChild(name: string) {
    const child = childrenOf(server.process.pid).find(({ command }) => command.includes(name));
    process.kill(child!.pid, "SIGKILL");
  }

  test.each([
    ["Ctrl-C", () => server.process.kill("SIGINT"), 0, undefined],
    ["kill -9 of the script", () => server.process.kill("SIGKILL"), null, undefined],
    ["kill -9 of the server", () => killChild("next-server"), 1, "The server stopped unexpectedly"],
    ["kill -9 of the database", () => killChild("embedded"), 1, "The database stopped unexpectedly"],
  ])(
    "after %s every process ends, and a restart redoes and loses nothing",
    async (_name, end, code, cause) => {
      end();
      expect(await server.exited).toBe(code);
      expect(server.logs().match(/The \w+ stopped unexpectedly/)?.[0]).toBe(cause);

      server = await startServer({ dataDir, env, port: server.port });
      expect(await sessionStatus(server.url, token)).toBe(200);
      expect(server.logs()).not.toMatch(/Installing|Generating|Building|migration/);
    },
  );
});

test.skipIf(process.platform !== "linux").each(["SIGTERM", "SIGKILL"] as const)(
  "%s to npm alone ends every process",
  async (signal) => {
    const dataDir = temporaryFolder();
    const env = { ...withoutOwnSettings(), PORT: String(await freePort()), DATA_DIR: dataDir };
    const npm = spawn("npm", ["start"], { env });
    let output = "";
    npm.stdout.on("data", (text) => (output += text));
    await expect.poll(() => output).toContain("Starting the database");

    npm.kill(signal);
    // They all share npm's output, which closes with the last of them.
    await once(npm, "close");
    expect(output).not.toContain("Quotewire is ready");
  },
);

describe("it names the cause", () => {
  test("when the port is taken", async () => {
    const port = await freePort();
    const other = createServer();
    await once(other.listen(port, "127.0.0.1"), "listening");
    onTestFinished(() => void other.close());
    await expect(startServer({ port })).rejects.toThrow(`Port ${port} is taken`);
  });

  test.each([
    ["PORT", "eighty", /setting is not valid[^]*PORT/],
    ["DATABASE_URL", "mysql://127.0.0.1/quotes", /DATABASE_URL is not valid/],
  ])("when %s is %s", async (name, value, message) => {
    await expect(startServer({ env: { [name]: value } })).rejects.toThrow(message);
  });

  test("when the data folder is a file", async () => {
    const dataDir = join(temporaryFolder(), "file");
    writeFileSync(dataDir, "");
    await expect(startServer({ dataDir })).rejects.toThrow(`Cannot use the data folder ${dataDir}`);
  });

  test("when the database cannot be reached, without showing its password", async () => {
    const env = { DATABASE_URL: `postgres://quotes:hunter2@127.0.0.1:${await freePort()}/quotes` };
    const { message } = await startServer({ env }).catch((error) => error);
    expect(message).toMatch(/Cannot reach the database at DATABASE_URL: .*ECONNREFUSED/);
    expect(message).not.toContain("hunter2");
  });
});

test.skipIf(!hasPostgres)("a server that fails as it boots is stopped, with its reason", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const client = new Client(postgres.url);
  await client.connect();
  await migrate(client, readMigrations());
  await client.query("CREATE SCHEMA pgboss; CREATE TABLE pgboss.version ()");
  await client.end();

  await expect(startServer({ env: { DATABASE_URL: postgres.url } })).rejects.toThrow(
    /does not exist[^]*could not start/,
  );
});

test("responses carry the security headers, and connections outlast a balancer's", async () => {
  const { headers } = await fetch(`${process.env.TEST_URL}/api/health`);
  expect(Object.fromEntries(headers)).toMatchObject({
    "x-content-type-options": "nosniff",
    "content-security-policy": expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
    "referrer-policy": "no-referrer",
    "keep-alive": "timeout=620",
  });
  expect(headers.has("x-powered-by")).toBe(false);
});

test("a production server has no way to reload its agents", async () => {
  const statusOf = async (path) => (await fetch(process.env.TEST_URL + path, { method: "POST" })).status;
  expect([await statusOf("/api/reload-agents"), await statusOf("/api/health?reload-agents=true")]).toEqual([
    404, 405,
  ]);
});
