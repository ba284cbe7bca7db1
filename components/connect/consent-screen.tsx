import { Check, X } from "lucide-react";
import { ROLE_LABELS } from "@/components/accounts/roles";
import { CardScreen } from "@/components/shell/card-screen";
import { buttonClass } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { DEFAULT_SETTINGS, type Session } from "@/lib/contracts/workspace";
import { ApproveButton } from "./approve-button";

const HEADING = "text-xl font-semibold tracking-tight wrap-anywhere";

type ConsentProps = {
  name: string;
  redirectHost: string;
  isOnThisDevice: boolean;
  readOnly: boolean;
  denyUrl: string;
  query: string;
  /** Null for a visitor who has no workspace yet. */
  viewer: Session | null;
};

function Powers({ readOnly }: Pick<ConsentProps, "readOnly">) {
  const powers = [
    { may: true, what: "read quotes, customers and items, with costs and margins" },
    { may: !readOnly, what: "make, edit, send or cancel quotes" },
    { may: false, what: "approve a quote, or change settings" },
  ];
  return (
    <ul className="space-y-1.5">
      {powers.map(({ may, what }) => (
        <li key={what} className="flex gap-2">
          {may ? (
            <Check aria-hidden className="mt-0.5 size-4 shrink-0 text-positive" />
          ) : (
            <X aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
          )}
          {may ? "It can" : "It cannot"} {what}.
        </li>
      ))}
    </ul>
  );
}

function workspaceNote(viewer: Session | null): string {
  if (!viewer) return "A new one, for this browser";
  return viewer.user ? "Your team’s" : "The one in this browser";
}

export function ConsentScreen({ name, redirectHost, isOnThisDevice, viewer, ...request }: ConsentProps) {
  return (
    <CardScreen>
      <div className="space-y-5">
        <h1 className={HEADING}>
          Let <bdi>{name}</bdi> use your desk?
        </h1>
        <Facts className="border-y py-4">
          <Fact name="Workspace">
            <span className="font-medium">{(viewer?.settings ?? DEFAULT_SETTINGS).companyName}</span>
            <span className="block text-xs text-muted">{workspaceNote(viewer)}</span>
          </Fact>
          <Fact name="Acts as">
            {viewer?.user && `${viewer.user.name}, `}
            {ROLE_LABELS[viewer?.role ?? "rep"]}
          </Fact>
          <Fact name="Access goes to">
            <span className="font-mono font-medium">{redirectHost}</span>
          </Fact>
        </Facts>
        <Powers readOnly={request.readOnly} />
        <Notice tone="warning">
          {isOnThisDevice
            ? "That address is a program on this device, and it chose its own name. Approve only if you have just asked it to connect."
            : "The app chose its own name. Approve only if you know that address, and have just asked it to connect."}
        </Notice>
        <div className="grid grid-cols-2 gap-3">
          <a href={request.denyUrl} className={buttonClass({ size: "large" })}>
            Deny
          </a>
          <ApproveButton query={request.query} />
        </div>
        <p className="text-xs text-muted">You can revoke this at any time on the Connect page.</p>
      </div>
    </CardScreen>
  );
}

type RefusalProps = { reason: string; back?: { url: string; redirectHost: string } };

export function RefusalScreen({ reason, back }: RefusalProps) {
  return (
    <CardScreen>
      <div className="space-y-4">
        <h1 className={HEADING}>This app cannot connect</h1>
        <ErrorNotice error={`Its request is not valid: ${reason}`} />
        <p className="text-muted">
          Nothing has been shared. Remove this desk from the app, and add it again so that it registers
          afresh.
        </p>
        {back && (
          <a href={back.url} className="link block wrap-anywhere">
            Return to {back.redirectHost}
          </a>
        )}
      </div>
    </CardScreen>
  );
}
