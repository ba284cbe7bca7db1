import { erpTools } from "@/lib/contracts/erp";
import { ToolError } from "@/lib/mcp/errors";
import { transactionOf } from "../erp-transaction";
import { linesInPlay } from "../lines/progress";
import { supplyOf } from "../lines/supply";
import { latestOffer } from "../offers";
import { CREDIT_BLOCKED, returnOrder } from "./confirm";
import type { Step } from "./step";

export const order: Step = async (quote, { systems, today }) => {
  const { offer, document } = await latestOffer(quote);
  const costs = new Map(linesInPlay(quote).map((line) => [line.id, supplyOf(line).cost]));
  const accepted = { ...document, lines: document.lines.filter(({ id }) => costs.has(id)) };
  try {
    const { tranId, total } = await systems.erp(erpTools.upsertSalesOrder, {
      ...transactionOf(quote, offer, accepted, (id) => costs.get(id) ?? null),
      tranDate: today,
      otherRefNum: quote.poNumber ?? document.reference,
      createdFrom: quote.records.estimate ?? "",
    });
    quote.records.salesOrder = { number: tranId, total };
    // The ERP has turned the holds into committed stock.
    quote.hold.expiresAt = null;
    return `Made Sales Order ${tranId}`;
  } catch (error) {
    // Another order can use up the credit between our check and this write.
    if (error instanceof ToolError && error.code === "credit_hold") return returnOrder(quote, CREDIT_BLOCKED);
    throw error;
  }
};
