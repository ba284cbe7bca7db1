import type { ReactNode } from "react";
import type { BuyerView } from "@/lib/contracts/offer";
import { formatDate } from "@/lib/domain/format";

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="grid gap-x-6 gap-y-1 border-t py-4 last:pb-0 sm:grid-cols-4">
      <h2 className="font-medium">{title}</h2>
      <div className="min-w-0 space-y-1 wrap-anywhere whitespace-pre-line text-muted sm:col-span-3">
        {children}
      </div>
    </section>
  );
}

export function SmallPrint({ view }: { view: BuyerView }) {
  const { seller, notQuoted, notes, terms, issuedOn, validUntil } = view;
  return (
    <div>
      {notQuoted.length > 0 && (
        <Section title="Not quoted">
          {notQuoted.map(({ number, source }, index) => (
            <p key={index}>
              <span className="mr-1 text-ink">Line {number}</span> “{source}”
            </p>
          ))}
        </Section>
      )}
      {notes && <Section title="Notes">{notes}</Section>}
      <Section title="Terms">
        {terms && <p>Payment: {terms}</p>}
        <p>
          {view.tax === null ? "Prices" : "Unit prices"} are in {seller.currency}, exclude tax, and hold
          through {formatDate(validUntil, seller)}.
        </p>
        <p>
          Lead times run from your order to shipping. The dates shown are for an order placed on{" "}
          {formatDate(issuedOn, seller)}.
        </p>
      </Section>
    </div>
  );
}
