import { useMutation } from "@tanstack/react-query";
import { Button } from "@/components/ui/button";
import { switchRole, useIsOpenDemo, useSession } from "@/lib/queries/session";
import { useQuote } from "../quote-context";
import { CommandButton } from "./command-button";
import { Prompt } from "./prompt";

export function ApprovalPrompt({ onSendBack }: { onSendBack: () => void }) {
  const { approval, orderTotal, records, lines, options } = useQuote();
  const isManager = useSession()?.role === "manager";
  const isOpenDemo = useIsOpenDemo();
  const becomeManager = useMutation({ mutationFn: () => switchRole("manager") });

  const picked = options.filter(({ accepted }) => accepted).map(({ number }) => number);
  const count = lines.filter(({ accepted }) => accepted).length + picked.length;
  const picks = picked.length > 0 ? `, and picked ${new Intl.ListFormat("en").format(picked)}` : "";

  const decision = (
    <>
      <Button onClick={onSendBack}>Send back</Button>
      <CommandButton command="approve" variant="accent">
        Approve
      </CommandButton>
    </>
  );
  const handover = (
    <Button variant="accent" busy={becomeManager.isPending} onClick={() => becomeManager.mutate()}>
      Switch to manager
    </Button>
  );

  return (
    <Prompt
      tone="accent"
      title={isManager ? "This needs your approval" : "A manager has to approve this"}
      actions={isManager ? decision : isOpenDemo && handover}
      error={becomeManager.error}
    >
      {orderTotal && (
        <p>
          {records.salesOrder
            ? "The Sales Order is made, but its goods had to be sourced again. Approving buys them."
            : `The buyer accepted ${count} of ${lines.length} lines${picks}. Approving places the order.`}
        </p>
      )}
      <ul aria-label="Reasons for approval">
        {approval.reasons.map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </Prompt>
  );
}
