import type { Caller } from "@/lib/accounts/auth";
import type { Workspace } from "@/lib/accounts/workspaces";
import type { Tx } from "@/lib/platform/db/client";
import type { Operations } from "@/lib/platform/http/operation";
import type { Worker } from "@/lib/platform/runs/jobs";

/** Where a part that a fork may delete joins the server. app/add-ons.ts lists the parts. */
export type ServerAddOn = {
  /** Its part of the REST API, by tag. */
  operations: Record<string, Operations>;
  workers?: Worker[];
  /** Runs once per process, before the first request. */
  prepare?: () => Promise<void>;
  /** Erases what it holds of a workspace, where no foreign key does. */
  eraseRows?: (tx: Tx, workspaceId: string) => Promise<void>;
  /** Runs every few minutes. */
  cleanUp?: () => Promise<void>;
  /** The ready-made request that `scenario` names in POST /api/quotes. */
  requestNamed?: (name: string, workspace: Workspace) => Promise<{ source: { text: string } } | undefined>;
  /** For a `scenario` whose request comes in another way. Gives the quote's id. */
  startNamed?: (name: string, caller: Caller, idempotencyKey: string | null) => Promise<string> | undefined;
};
