"use client";

import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { DialogButton } from "@/components/ui/dialog";
import { Panel } from "@/components/ui/panel";
import { EmptyState, LoadingState } from "@/components/ui/states";
import { Table, TableHead } from "@/components/ui/table";
import { useFormat } from "@/components/ui/use-format";
import type { ApiToken } from "@/lib/contracts/accounts";
import { dateIn } from "@/lib/domain/calendar";
import { revokeToken, tokensQuery } from "@/lib/queries/accounts";
import { NewTokenDialog } from "./new-token-dialog";

type TokenRowProps = Pick<ApiToken, "name" | "createdAt" | "expiresAt"> & {
  readOnly?: boolean;
  /** Completes "… on" and the day it was made. */
  origin: string;
  revoke: () => Promise<unknown>;
};

export function TokenRow({ name, readOnly, origin, createdAt, expiresAt, revoke }: TokenRowProps) {
  const { date, timeZone } = useFormat();
  const day = (instant: string) => date(dateIn(timeZone, new Date(instant)));
  const confirm = (close: () => void) => (
    <ConfirmDialog
      title={`Revoke “${name}”?`}
      description="Whatever uses this token is refused from its next request."
      confirmLabel="Revoke"
      act={revoke}
      onClose={close}
    />
  );
  return (
    <tr>
      <th scope="row" className="wrap-anywhere">
        <span className="mr-2 font-medium">{name}</span>
        {readOnly && <Badge>Read only</Badge>}
        <span className="block text-xs text-muted">
          {origin} on {day(createdAt)}
        </span>
      </th>
      <td className="whitespace-nowrap">{day(expiresAt)}</td>
      <td className="text-right">
        <DialogButton size="small" aria-label={`Revoke ${name}`} renderDialog={confirm}>
          Revoke
        </DialogButton>
      </td>
    </tr>
  );
}

function TokenList() {
  const query = useQuery(tokensQuery);
  const tokens = query.data;
  if (!tokens) return <LoadingState label="Loading tokens" rows={2} query={query} />;
  if (tokens.length === 0) {
    return (
      <EmptyState icon={KeyRound} title="No tokens">
        A token lets a script use the REST API, or an assistant use the desk over MCP, in your name.
      </EmptyState>
    );
  }
  return (
    <Table label="API tokens">
      <TableHead columns={["Name", "Expires", ["Actions", "*:sr-only"]]} />
      <tbody>
        {tokens.map((token) => (
          <TokenRow
            key={token.id}
            {...token}
            origin={`Made by ${token.owner.name}`}
            revoke={() => revokeToken(token.id)}
          />
        ))}
      </tbody>
    </Table>
  );
}

export function TokensPanel() {
  const make = (
    <DialogButton variant="primary" renderDialog={(close) => <NewTokenDialog onClose={close} />}>
      <Plus aria-hidden />
      New token
    </DialogButton>
  );
  return (
    <Panel title="API tokens" actions={make}>
      <TokenList />
    </Panel>
  );
}
