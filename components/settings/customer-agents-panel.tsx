import { useMutation, useQuery } from "@tanstack/react-query";
import { Bot, Plus } from "lucide-react";
import { TokenRow } from "@/components/accounts/tokens-panel";
import { DialogButton } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { EmptyState, LoadingState } from "@/components/ui/states";
import { Table, TableHead } from "@/components/ui/table";
import { customerTokensQuery, revokeCustomerToken } from "@/lib/queries/customer-tokens";
import { saveSettings, useSession } from "@/lib/queries/session";
import { CustomerTokenDialog } from "./customer-token-dialog";

function TokenList() {
  // A visitor who only looks gets no workspace.
  const session = useSession();
  const query = useQuery({ ...customerTokensQuery, enabled: Boolean(session) });
  const tokens = session ? query.data : [];
  if (!tokens) return <LoadingState label="Loading tokens" rows={2} query={query} />;
  if (tokens.length === 0) {
    return (
      <EmptyState icon={Bot} title="No customer has a token">
        A token lets one customer’s purchasing agent ask for quotes, counter and order over A2A.
      </EmptyState>
    );
  }
  return (
    <Table label="Customers’ tokens">
      <TableHead columns={["Customer", "Expires", ["Actions", "*:sr-only"]]} />
      <tbody>
        {tokens.map((token) => (
          <TokenRow
            key={token.id}
            {...token}
            name={token.customerName}
            origin={`${token.name}, made`}
            revoke={() => revokeCustomerToken(token)}
          />
        ))}
      </tbody>
    </Table>
  );
}

function AutoSendSwitch() {
  const session = useSession();
  const save = useMutation({ mutationFn: saveSettings });
  const isManager = session?.role === "manager";
  return (
    <div className="border-t p-4">
      <Checkbox
        checked={(save.isPending ? save.variables.autoSend : session?.settings.autoSend) ?? false}
        disabled={!isManager}
        onCheckedChange={(autoSend) => save.mutate({ autoSend })}
      >
        Send an agent its first offer without a rep
        <span className="block text-xs text-muted">
          Only if the quote needs no answer or approval. A counter always waits for a rep.
          {!isManager && " Only a manager can change this."}
        </span>
      </Checkbox>
      <ErrorNotice error={save.error} className="mt-3" />
    </div>
  );
}

export function CustomerAgentsPanel() {
  const make = (
    <DialogButton renderDialog={(close) => <CustomerTokenDialog onClose={close} />}>
      <Plus aria-hidden />
      New token
    </DialogButton>
  );
  return (
    <Panel title="Customers’ agents" actions={make} className="mt-4">
      <TokenList />
      <AutoSendSwitch />
    </Panel>
  );
}
