import { createHash, randomBytes } from "node:crypto";

/** The prefix tells one kind of token from another, and lets a secret scanner find it. */
export const newOpaqueToken = (prefix: string) => prefix + randomBytes(32).toString("base64url");

/** All that is stored of a token. */
export const digestOf = (token: string) => createHash("sha256").update(token).digest("hex");

export const unexpired = () => ({ expiresAt: { gt: new Date() } });
