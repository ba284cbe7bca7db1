"use client";

import { useQuery } from "@tanstack/react-query";
import { Badge } from "@/components/ui/badge";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { DialogButton } from "@/components/ui/dialog";
import { Panel } from "@/components/ui/panel";
import { LoadingState } from "@/components/ui/states";
import { useFormat } from "@/components/ui/use-format";
import type { ConnectedApp } from "@/lib/contracts/accounts";
import { connectedAppsQuery, revokeApp } from "./queries";

function App({ id, name, redirectHost, readOnly, owner, createdAt }: ConnectedApp) {
  const { instant } = useFormat();
  const confirm = (close: () => void) => (
    <ConfirmDialog
      title={`Revoke “${name}”?`}
      description="It is refused from its next request, until someone approves it again."
      confirmLabel="Revoke"
      act={() => revokeApp(id)}
      onClose={close}
    />
  );
  return (
    <li className="flex items-center justify-between gap-3 px-4 py-3">
      <div className="min-w-0 wrap-anywhere">
        <p className="flex flex-wrap items-baseline gap-x-2">
          <bdi className="font-medium">{name}</bdi>
          <span className="font-mono text-xs text-muted">{redirectHost}</span>
          {readOnly && <Badge>Read only</Badge>}
        </p>
        <p className="text-xs text-muted">
          Approved {owner && `by ${owner.name} `}on {instant(createdAt)}
        </p>
      </div>
      <DialogButton size="small" aria-label={`Revoke ${name}`} renderDialog={confirm}>
        Revoke
      </DialogButton>
    </li>
  );
}

export function ConnectedApps() {
  const query = useQuery(connectedAppsQuery);
  const apps = query.data;
  return (
    <Panel title="Connected apps">
      {!apps && <LoadingState label="Loading connected apps" rows={1} query={query} />}
      {apps?.length === 0 && (
        <p className="p-4 text-muted">None yet. Each assistant that you approve is listed here.</p>
      )}
      <ul className="divide-y">
        {apps?.map((app) => (
          <App key={app.id} {...app} />
        ))}
      </ul>
    </Panel>
  );
}
