import { cpSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "@/scripts/free-port";
import { programs } from "@/scripts/programs";
import { readCard } from "../support/assistant";
import { startProxy } from "../support/deployed-proxy";
import { deskAt, fileForm, openDesk } from "../support/desk";
import { hasPostgres, startPostgres } from "../support/postgres";
import { secondCopy } from "../support/second-copy";
import { startServer } from "../support/server";
import { trySignIn } from "../support/team";
import { temporaryFolder } from "../support/temporary-folder";
import { orderWalkthrough } from "../support/walkthrough-order";
import { eml, msg, pdf, workbook } from "../unit/intake/documents";
import { run, scaffold } from "./project";

const image = mkdtempSync(join(tmpdir(), "quotewire image-"));
afterAll(() => rmSync(image, { recursive: true, force: true }));

// The Dockerfile's steps: build from what .dockerignore lets in, and keep nothing but the output.
beforeAll(async () => {
  const project = await scaffold();
  try {
    const admitted = project.read(".dockerignore").match(/(?<=^!).+/gm)!;
    const isAdmitted = (name) =>
      admitted.some((rule) => rule === name || (rule[0] === "*" && name.endsWith(rule.slice(1))));
    for (const name of readdirSync(project.folder))
      if (name !== "node_modules" && name !== ".next" && !isAdmitted(name))
        rmSync(join(project.folder, name), { recursive: true });
    project.write(".env", "LOG_LEVEL=info\n");
    await project.run("npm run build:standalone");
    cpSync(join(project.folder, ".next/standalone"), image, { recursive: true, verbatimSymlinks: true });
  } finally {
    project.remove();
  }
});

/** On the image's Node, where this machine has it. */
async function start(env = {}) {
  const server = await startServer({ cwd: image, env, execPath: programs.recentNode.path });
  onTestFinished(() => server.stop());
  return server;
}

async function newPostgres() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  return postgres.url;
}

test("the build holds no settings and no compiler", () => {
  expect(
    [".env", "node_modules/tsx", "node_modules/prisma"].filter((path) => existsSync(join(image, path))),
  ).toEqual([]);
});

test.skipIf(!hasPostgres || !programs.nginx.path)(
  "as in compose.yaml, two replicas migrate an empty PostgreSQL and take an order through the proxy, and then one does",
  async () => {
    const [database, port] = [new URL(await newPostgres()), await freePort()];
    const PGPASSWORD = database.password;
    database.password = "";
    const env = {
      DATABASE_URL: database.href,
      PGPASSWORD,
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      TRUSTED_PROXIES: "uniquelocal",
    };
    const [a, b] = await Promise.all(["a", "b"].map((REPLICA_NAME) => start({ ...env, REPLICA_NAME })));
    const url = await startProxy(port, a, b);

    await orderWalkthrough(url);
    await a!.stop();
    expect(await a!.exited).toBe(0);
    await orderWalkthrough(url);
    expect(a!.logs() + b!.logs()).not.toMatch(/Installing|Building/);
  },
);

test.skipIf(!hasPostgres)("a dump of a running desk restores into an empty PostgreSQL", async () => {
  const [original, restored] = [await newPostgres(), await newPostgres()];
  const { desk, quote } = await orderWalkthrough((await start({ DATABASE_URL: original })).url);

  const [folder, bin] = [temporaryFolder(), dirname(realpathSync(programs.postgres.path!))];
  await run(`"${join(bin, "pg_dump")}" --format=custom --file=quotewire.dump "${original}"`, folder);
  await run(`"${join(bin, "pg_restore")}" --dbname="${restored}" quotewire.dump`, folder);

  const { url } = await start({ DATABASE_URL: restored });
  expect(await deskAt(url, desk.token).read(quote.id)).toMatchObject({
    status: "ordered",
    total: quote.total,
  });
  await orderWalkthrough(url);
});

test("on the embedded database it finds its pages, threads and fonts", async () => {
  const { url } = await start();
  await orderWalkthrough(url);

  const explained = await (await fetch(`${url}/how-it-works`)).text();
  expect(explained.replaceAll(/<[^>]+>/g, "")).toContain("systems.erp(erpTools.priceLines");
  const page = await (await fetch(url)).text();
  expect((await fetch(url + /\/_next\/static\/[^"]+\.css/.exec(page)![0])).status).toBe(200);
  expect(await readCard(await openDesk({ url }))).toContain("Waiting for the quote");

  const desk = await openDesk({
    url,
    catalog: "sku,name,cost,price,on_hand\nHN-M8,Гайка Παξιμάδι 螺母 너트 น็อต नट,0.05,0.10,5000",
  });
  const rows = [
    ["Part no", "Qty"],
    ["HN-M8", "40"],
  ];
  const spreadsheet = await workbook({ Spares: rows });
  const attachment = { type: "application/octet-stream", name: spreadsheet.name, content: spreadsheet.bytes };
  for (const { name, bytes } of [
    spreadsheet,
    await pdf(rows, [200, 60]),
    eml("Spares", [attachment]),
    msg("Attached.", spreadsheet),
  ]) {
    const quote = await desk.toReady(await desk.post("/api/quotes", fileForm(name, bytes)));
    const document = await (await desk.fetchRaw("GET", `/api/quotes/${quote.id}/pdf`)).text();
    for (const font of ["Geist", "DejaVuSans", "NotoSansSC", "NotoSansThai"])
      expect(document).toContain(font);
  }
});

test("the transport lab runs", async () => {
  const desk = await openDesk({ url: (await start()).url });
  const reply = await desk.fetchRaw("POST", "/api/demo/lab", { experiments: ["round-robin", "latency"] });
  expect(await reply.text()).toContain('{"type":"finished"}');
});

test("the command line makes a manager, who can sign in", async () => {
  const dataDir = temporaryFolder();
  await run(`echo a long password| npm run user -- add mia@example.com "Mia Okafor"`, image, {
    DATA_DIR: dataDir,
  });
  const { url } = await start({ SIGN_IN: "true", DATA_DIR: dataDir });
  expect((await fetch(`${url}/api/quotes`)).status).toBe(401);
  expect((await trySignIn(url, "mia@example.com", "a long password")).status).toBe(200);
});

test("the doctor finds the simulators in order", async () => {
  const { env } = await secondCopy((await start()).url);
  expect(await run("npm run doctor", image, env)).toContain("NetSuite");
});
