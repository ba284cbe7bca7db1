import { queryOptions, skipToken, useQuery } from "@tanstack/react-query";
import type { z } from "zod";
import { isPublicPath, signInPath } from "@/lib/contracts/public-paths";
import type { Role } from "@/lib/contracts/status";
import type { Session, WorkspaceBody } from "@/lib/contracts/workspace";
import { getQueryClient } from "./query-client";
import { request, RequestError, type RequestOptions } from "./request";
import { mayHaveTyping } from "./typing";

/** Every page imports this file, and the front page should not wait for Zod. */
const contracts = () => import("@/lib/contracts/workspace");

/** With `hasEnded`, the page stays as it is, under a dialog that asks for the password. */
type PageSession = Session & { hasEnded?: true };

const SESSION_KEY = ["session"];
const cachedSession = () => getQueryClient().getQueryData<PageSession | null>(SESSION_KEY);

/** The page is on its way out, and must not turn into somebody else's meanwhile. */
const leaving = new Promise<never>(() => {});

let hasLostWorkspace = false;

/** It comes with the session's reply, which a visitor with no workspace gets too. */
const hasStoreQuery = queryOptions<boolean>({
  queryKey: ["has-store"],
  queryFn: skipToken,
  gcTime: Infinity,
});
export const useHasStore = () => useQuery(hasStoreQuery).data ?? true;

async function loadSession(): Promise<PageSession | null> {
  const { SessionReply } = await contracts();
  const { session, mustSignIn, storeIsOff } = await request("/api/session", SessionReply);
  getQueryClient().setQueryData(hasStoreQuery.queryKey, !storeIsOff);
  const before = cachedSession();
  if (isPublicPath(location.pathname)) return session;
  if (mustSignIn) {
    if (before?.user && (before.hasEnded || mayHaveTyping())) return { ...before, hasEnded: true };
    location.replace(signInPath(location));
    return leaving;
  }
  if (before?.user && before.user.id !== session?.user?.id) {
    // No cache, and no waiting request, passes from one person to the next.
    location.reload();
    return leaving;
  }
  if (before && before.workspaceId !== session?.workspaceId) hasLostWorkspace = true;
  return session;
}

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: loadSession,
  // Another tab may have changed the role.
  staleTime: Infinity,
  refetchOnWindowFocus: "always",
});

/** Undefined while loading, and null for a visitor who has no workspace yet. */
export function useSession(): Session | null | undefined {
  return useQuery(sessionQuery).data;
}

/** For the desk's pages: false on a team's desk (SIGN_IN), and undefined until that is known. */
export function useIsOpenDemo(): boolean | undefined {
  const session = useSession();
  return session === undefined ? undefined : !session?.user;
}

/** Whether the settings and the catalog are this person's to change. Mirrors `managerRoute`. */
export function useMayManage(): boolean {
  const session = useSession();
  return !session?.user || session.role === "manager";
}

/** For where only a supplier's slug is at hand, as in a call. */
export function useSupplierName(): (slug: string) => string {
  const own = useSession()?.suppliers;
  return (slug) =>
    own?.find((supplier) => supplier.slug === slug)?.name ??
    slug.replaceAll("-", " ").replaceAll(/\b\w/g, (letter) => letter.toUpperCase());
}

export const reloadSession = () => getQueryClient().fetchQuery({ ...sessionQuery, staleTime: 0 });

async function openWorkspace(): Promise<void> {
  if (await reloadSession()) return;
  const { NewWorkspaceReply } = await contracts();
  await request("/api/workspaces", NewWorkspaceReply, { method: "POST", body: {} });
  await getQueryClient().cancelQueries(sessionQuery);
  if (await reloadSession()) return;
  throw new RequestError(
    401,
    "unauthorized",
    "Your workspace is kept in a cookie. Allow cookies for this site.",
  );
}

function untilSignedIn(): Promise<void> {
  return new Promise((resolve) => {
    const stop = getQueryClient()
      .getQueryCache()
      .subscribe(() => {
        if (cachedSession()?.hasEnded) return;
        stop();
        resolve();
      });
  });
}

let opening: Promise<void> | undefined;

async function ensureWorkspace(): Promise<void> {
  const session = await getQueryClient().fetchQuery(sessionQuery);
  if (cachedSession()?.hasEnded) await untilSignedIn();
  if (session) return;
  // Two tabs must not make one each. Browsers offer locks on HTTPS and localhost only.
  opening ??= (
    isSecureContext ? navigator.locks.request("workspace", openWorkspace) : openWorkspace()
  ).finally(() => {
    opening = undefined;
  });
  await opening;
}

const LOST_WORKSPACE =
  "This is not in your workspace. The browser has lost the cookie of the one that you were using, and has a new one. Copy anything that you typed before you leave.";

/** Sends in the visitor's workspace, which it makes the first time that one is needed. */
export async function inWorkspace<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  await ensureWorkspace();
  return send()
    .catch(async (error: unknown) => {
      if (!(error instanceof RequestError && error.status === 401)) throw error;
      // The cookie or its workspace is gone, so a visitor starts afresh, and a team's member signs in again.
      await reloadSession();
      await ensureWorkspace();
      return send();
    })
    .catch((error: unknown) => {
      const isLost = hasLostWorkspace && error instanceof RequestError && error.status === 404;
      throw isLost ? new RequestError(error.status, error.code, LOST_WORKSPACE) : error;
    });
}

export const deskRequest = <Schema extends z.ZodType>(
  path: string,
  reply: Schema,
  options?: RequestOptions,
) => inWorkspace(() => request(path, reply, options));

async function changeSession(path: string, options: RequestOptions): Promise<void> {
  const { session } = await deskRequest(path, (await contracts()).SessionReply, options);
  await getQueryClient().cancelQueries(sessionQuery);
  getQueryClient().setQueryData(sessionQuery.queryKey, session);
}

export const saveSettings = (body: WorkspaceBody) =>
  changeSession("/api/workspace", { method: "PATCH", body });

export async function switchRole(role: Role): Promise<void> {
  await changeSession("/api/session", { method: "PUT", body: { role } });
  void getQueryClient().invalidateQueries({ queryKey: ["quotes"] });
}
