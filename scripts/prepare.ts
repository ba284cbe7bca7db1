import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { lockFolder } from "@/lib/platform/db/embedded/folder-lock";
import { buildCard, CARD_FOLDER, CARD_SOURCES } from "./build-card";
import { startNext } from "./children";
import { isStandalone } from "./standalone.mjs";
import { progress, unlessDone } from "./steps.mjs";

export const SOURCE_FOLDERS = ["app", "agents", "components", "lib", "public"];

/** Brings the Prisma client, the quote card and, if asked, the production build up to date. */
export async function prepare({ build }: { build: boolean }): Promise<void> {
  if (isStandalone) return;
  // Replicas that start together from one checkout take turns.
  const unlock =
    (await lockFolder("scripts", 500)) ??
    (await progress("Waiting for another build to finish", () => lockFolder("scripts", Infinity)));
  try {
    await unlessDone("lib/platform/db/generated", ["prisma/schema", "package-lock.json"], () =>
      progress("Generating the database client", generateClient),
    );
    await unlessDone(CARD_FOLDER, CARD_SOURCES, () => progress("Building the quote card", buildCard));
    if (!build) return;
    const rootFiles = readdirSync(".").filter((name) =>
      /^(?!next-env|vitest|playwright)\w.*\.(ts|mjs|json)$/.test(name),
    );
    await unlessDone(".next", [...SOURCE_FOLDERS, ...rootFiles], () =>
      progress("Building the site", () => runNext("build")),
    );
  } finally {
    unlock?.();
  }
}

async function generateClient(): Promise<void> {
  const { status, stderr } = spawnSync(process.execPath, ["node_modules/prisma/build/index.js", "generate"], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`Prisma could not generate its client.\n${stderr}`);
}

export async function runNext(command: "build" | "typegen"): Promise<void> {
  const failure = await startNext(command, []).ended;
  if (failure) throw new Error(`The ${command} failed (${failure}). Its reason is above.`);
}
