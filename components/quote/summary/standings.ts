import type { Format } from "@/components/ui/use-format";
import type { Question, Quote } from "@/lib/contracts/quote";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { isAbandoned } from "../quote-context";

export type StageState = "ahead" | "queued" | "running" | "waiting" | "done" | "skipped" | "failed";
type Standing = [state: StageState, caption?: string];

/** Where each stage stands. They can finish out of order, since clear lines go ahead while others wait. */
export function standingsOf(quote: Quote, { count, quantity }: Format) {
  const { status, approval, records } = quote;
  const lines = quote.lines.filter(({ progress }) => progress !== "no_bid");
  const linesWith = (test: (line: QuoteLine) => unknown) => lines.filter(test).length;
  const isAll = (done: number) => done > 0 && done === lines.length;
  const asked = (...kinds: Question["kind"][]) =>
    quote.questions.filter(({ kind }) => kinds.includes(kind)).length;
  const part = (done: number): Standing => [
    "ahead",
    done > 0 ? `${quantity(done)} of ${quantity(lines.length)}` : undefined,
  ];
  const isSourced = isAll(linesWith(({ progress }) => progress === "done"));

  function match(): Standing {
    if (asked("item", "quantity")) return ["waiting", `${quantity(asked("item", "quantity"))} unclear`];
    const matched = linesWith(({ name }) => name);
    return isAll(matched) ? ["done", count(matched, "line")] : part(matched);
  }
  function price(): Standing {
    if (asked("price")) return ["waiting", `${quantity(asked("price"))} unpriced`];
    const priced = linesWith(({ amount }) => amount);
    return isAll(priced) ? ["done", quote.customer?.priceLevel || "Base prices"] : part(priced);
  }
  function hold(): Standing {
    const held = linesWith((line) => line.held.length);
    if (!isAll(linesWith(({ progress }) => progress === "sourcing" || progress === "done")))
      return part(held);
    if (quote.holdReleased || (isAbandoned(quote) && held > 0)) return ["skipped", "Released"];
    return held > 0 ? ["done", count(held, "line")] : ["skipped", "Nothing held"];
  }
  function source(): Standing {
    if (asked("date", "suppliers")) return ["waiting", "Your choice"];
    if (quote.negotiations.some((one) => one.current && one.status === "input_required"))
      return ["waiting", "Your answer"];
    const bargaining = quote.negotiations.findLast((negotiation) => negotiation.status === "working");
    const finished = bargaining?.rounds.at(-1)?.round;
    if (bargaining && finished !== undefined && finished < bargaining.roundBudget) {
      return ["ahead", `Round ${finished + 1} of ${bargaining.roundBudget}`];
    }
    if (!isSourced) return ["ahead"];
    const suppliers = new Set(lines.flatMap(({ fills }) => fills.map(({ supplier }) => supplier))).size;
    if (suppliers > 0) return ["done", count(suppliers, "supplier")];
    return ["skipped", linesWith((line) => line.backordered) ? "Backordered" : "Not needed"];
  }
  function approve(): Standing {
    if (asked("sent_back")) return ["waiting", "Sent back"];
    if (status === "needs_approval") return ["waiting", "Manager"];
    if (approval.approvedAt) return ["done", "Approved"];
    return isSourced && approval.reasons.length === 0 ? ["skipped", "Not needed"] : ["ahead"];
  }
  function send(): Standing {
    if (asked("buyer_change")) return ["waiting", "Change asked"];
    if (status === "ready") return ["waiting", "Ready"];
    return quote.offer ? ["done", records.estimate ?? undefined] : ["ahead"];
  }
  function order(): Standing {
    if (asked("order_returned")) return ["waiting", "Returned"];
    if (asked("order", "unbought")) return ["waiting", records.salesOrder ? "Unbought" : "Your check"];
    if (records.salesOrder) return ["done", records.salesOrder.number];
    return ["ahead", status === "sent" ? "With the buyer" : undefined];
  }

  return {
    Match: match(),
    Price: price(),
    Hold: hold(),
    Source: source(),
    Approve: approve(),
    Send: send(),
    Order: order(),
  };
}
