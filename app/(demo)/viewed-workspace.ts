import { headers } from "next/headers";
import { findViewer } from "@/lib/accounts/auth";
import { findWorkspace } from "@/lib/accounts/workspaces";

/** Null for a visitor who has none yet. */
export async function viewedWorkspace() {
  const viewer = await findViewer({ headers: await headers() });
  return viewer && findWorkspace(viewer.workspaceId);
}
