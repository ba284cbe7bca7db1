// Apart from relay.ts, so that the database's process starts without loading Zod.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Beside the database's own socket, where only this user can reach it. */
export const socketIn = (socketFolder: string) => `${socketFolder}/relay`;
const addressFile = (dataFolder: string) => join(dataFolder, "relay-address");

export function recordRelayAddress(dataFolder: string, socketFolder: string): void {
  writeFileSync(addressFile(dataFolder), socketIn(socketFolder));
}

export const readRelayAddress = (dataFolder: string) => readFileSync(addressFile(dataFolder), "utf8");
