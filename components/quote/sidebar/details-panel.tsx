import { Button } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import { useOpenEditor } from "../editing/editors";
import { useQuote, useQuoteFormat } from "../quote-context";

export function DetailsPanel() {
  const { customer, request, reference, needBy, notes, shipTo, buyerAgent } = useQuote();
  const { date } = useQuoteFormat();
  const openEditor = useOpenEditor();
  const sender = request.sender.company ?? request.sender.email ?? request.sender.contact;
  const none = <span className="text-muted">—</span>;

  return (
    <Panel
      title="Details"
      actions={
        openEditor && (
          <Button size="small" aria-label="Edit details" onClick={() => openEditor({ kind: "details" })}>
            Edit
          </Button>
        )
      }
    >
      <div className="space-y-3 p-4 wrap-anywhere">
        <div>
          <p className="font-medium">{customer?.name ?? "Walk-in customer"}</p>
          <p className="mt-0.5 text-xs/4.5 whitespace-pre-line text-muted">
            {customer
              ? [customer.contact, customer.email, ...customer.otherEmails].filter(Boolean).join("\n")
              : `Base prices apply.${sender ? ` The request came from ${sender}.` : ""}`}
          </p>
        </div>
        <Facts>
          {customer && <Fact name="Price level">{customer.priceLevel || none}</Fact>}
          {customer && <Fact name="Terms">{customer.terms || none}</Fact>}
          {buyerAgent && <Fact name="Asked by">Their agent, over A2A</Fact>}
          <Fact name="Reference">{reference ?? none}</Fact>
          <Fact name="Need by">{needBy ? date(needBy) : none}</Fact>
        </Facts>
        {shipTo && (
          <p className="border-t pt-3 whitespace-pre-line">
            <span className="block text-xs text-muted">
              Ship to{shipTo === request.shipTo && ", from the request"}
            </span>
            {shipTo}
          </p>
        )}
        {notes && (
          <p className="border-t pt-3 whitespace-pre-line">
            <span className="block text-xs text-muted">Notes to the buyer</span>
            {notes}
          </p>
        )}
      </div>
    </Panel>
  );
}
