import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { FileText, PackageCheck, Store, Truck } from "lucide-react";
import type { Format } from "@/components/ui/use-format";
import type { Estimate, SalesOrder } from "@/lib/contracts/erp";
import {
  HIDDEN_QUOTE_STATUS as HIDDEN,
  STORE_QUOTE_STATUS as STORE,
  type StoreQuote,
} from "@/lib/contracts/store";
import { Tax } from "@/lib/contracts/values";
import { taxRows } from "@/lib/domain/tax";
import { leadTime } from "@/lib/domain/wording";
import { customersQuery } from "@/lib/queries/customers";
import { EstimatesReply, SalesOrdersReply, StoreQuotesReply } from "@/lib/simulators/back-office";
import { listQuery, supplierOrdersQuery } from "./queries";
import { RecordList, type RecordStatus } from "./record-list";

const ESTIMATE_STATUSES: Record<Estimate["status"], RecordStatus> = {
  open: { label: "Open", tone: "neutral" },
  processed: { label: "Processed", tone: "positive" },
  closed: { label: "Closed", tone: "neutral" },
  expired: { label: "Expired", tone: "warning" },
  voided: { label: "Voided", tone: "neutral" },
};

const STORE_STATUSES: Record<StoreQuote["status"], RecordStatus> = {
  [STORE.new]: { label: "New", tone: "neutral" },
  [STORE.inProcess]: { label: "In process", tone: "neutral" },
  [STORE.updatedByCustomer]: { label: "Updated by customer", tone: "neutral" },
  [STORE.ordered]: { label: "Ordered", tone: "positive" },
  [STORE.expired]: { label: "Expired", tone: "warning" },
  [HIDDEN.archived]: { label: "Archived", tone: "neutral" },
  [HIDDEN.draft]: { label: "Draft", tone: "neutral" },
};
const WITHDRAWN: RecordStatus = { label: "Withdrawn", tone: "neutral" };

function useCustomerNames() {
  const customers = useQuery(customersQuery).data?.customers;
  return (id: string | null) =>
    id === null ? "Walk-in" : (customers?.find((customer) => customer.id === id)?.name ?? id);
}

function factsOf(
  record: Estimate | SalesOrder,
  format: Pick<Format, "money" | "locale">,
): Record<string, string> {
  const taxes = taxRows(Tax.parse(record), format).map(
    ({ name, amount }) => [name, format.money(amount)] as const,
  );
  return {
    Terms: record.terms,
    "Ship to": record.shipAddress,
    ...Object.fromEntries(taxes),
    Message: record.message,
  };
}

export function Estimates() {
  const nameOf = useCustomerNames();
  return (
    <RecordList
      label="Estimates"
      query={useInfiniteQuery(listQuery("estimates", EstimatesReply))}
      icon={FileText}
      origin="Sending a quote writes one Estimate here. Sending it again updates the same one."
      headings={["Customer", "Reference", "Date", "Expires"]}
      lineHeadings={["Quantity", "Price level", "Estimated cost", "Rate", "Amount"]}
      show={(estimate, { money, quantity, date, locale }) => ({
        number: estimate.tranId,
        status: ESTIMATE_STATUSES[estimate.status],
        details: [
          nameOf(estimate.entity),
          estimate.otherRefNum,
          date(estimate.tranDate),
          date(estimate.dueDate),
        ],
        lines: estimate.lines.map((line) => ({
          name: line.description,
          code: line.item,
          figures: [
            `${quantity(line.quantity)} ${line.units}`,
            line.price,
            line.costEstimate ? money(line.costEstimate) : "—",
            money(line.rate),
            money(line.amount),
          ],
        })),
        facts: {
          ...factsOf(estimate, { money, locale }),
          "Options, not in the total": (estimate.options ?? [])
            .map(
              (one) =>
                `${quantity(one.quantity)} × ${one.item ?? one.description} at ${money(one.rate)}: ${money(one.amount)}`,
            )
            .join("\n"),
        },
      })}
    />
  );
}

export function SalesOrders() {
  const nameOf = useCustomerNames();
  return (
    <RecordList
      label="Sales Orders"
      query={useInfiniteQuery(listQuery("sales-orders", SalesOrdersReply))}
      icon={PackageCheck}
      origin="When a buyer accepts, the agent makes one from the Estimate, and the held stock is committed to it."
      headings={["Customer", "PO number", "Created from", "Date"]}
      lineHeadings={["Quantity", "Committed", "Rate", "Amount"]}
      show={(order, { money, quantity, date, locale }) => ({
        number: order.tranId,
        details: [nameOf(order.entity), order.otherRefNum, order.createdFrom, date(order.tranDate)],
        lines: order.lines.map((line) => ({
          name: line.description,
          code: line.item,
          figures: [
            `${quantity(line.quantity)} ${line.units}`,
            line.item ? quantity(line.quantityCommitted) : "—",
            money(line.rate),
            money(line.amount),
          ],
        })),
        facts: factsOf(order, { money, locale }),
      })}
    />
  );
}

export function StoreQuotes() {
  const nameOf = useCustomerNames();
  return (
    <RecordList
      label="Store quotes"
      noun="store quotes"
      query={useInfiniteQuery(listQuery("store-quotes", StoreQuotesReply))}
      icon={Store}
      origin="A buyer sees a B2B quote as soon as it exists, so the agent writes it only when the rep sends, and withdraws it when the offer ends."
      headings={["Customer", "Title", "Expires"]}
      lineHeadings={["Quantity", "Base price", "Discount", "Offered price"]}
      show={(quote, { money, quantity, date }) => ({
        number: quote.quoteNumber,
        status:
          quote.allowCheckout === false && quote.status !== STORE.ordered
            ? WITHDRAWN
            : STORE_STATUSES[quote.status],
        details: [nameOf(quote.customerId), quote.title, date(quote.expiredAt)],
        lines: quote.lines.map((line) => ({
          name: line.name,
          code: line.sku,
          figures: [
            quantity(line.quantity),
            ...[line.basePrice, line.discount, line.offeredPrice].map(money),
          ],
        })),
        facts: {
          Contact: quote.contact ? `${quote.contact.name}, ${quote.contact.email}` : "",
          Shipping: quote.shipping ? money(quote.shipping) : "",
          Notes: quote.notes,
        },
      })}
    />
  );
}

export function SupplierOrders() {
  return (
    <RecordList
      label="Supplier orders"
      noun="supplier orders"
      query={useInfiniteQuery(supplierOrdersQuery)}
      icon={Truck}
      origin="Bargaining orders nothing. The agent buys the shortfall only after the buyer has accepted."
      headings={["Supplier", "For", "Placed"]}
      lineHeadings={["Lead time", "Quantity", "Unit price", "Amount"]}
      show={(order, { money, quantity, instant }) => ({
        key: `${order.supplierName} ${order.orderNumber}`,
        number: order.orderNumber,
        details: [order.supplierName, order.reference, instant(order.placedAt)],
        lines: order.lines.map((line) => ({
          name: line.sku,
          code: `Their part ${line.partNumber}`,
          figures: [
            leadTime(line.leadDays),
            quantity(line.quantity),
            money(line.unitPrice),
            money(line.amount),
          ],
        })),
        facts: { Freight: money(order.freight) },
      })}
    />
  );
}
