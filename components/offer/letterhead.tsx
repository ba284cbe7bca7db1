import type { ReactNode } from "react";
import { brandFill, Logo } from "@/components/branding/brand";
import type { Branding } from "@/lib/contracts/branding";
import { type BuyerView, shipToOf, shownRevision } from "@/lib/contracts/offer";
import { formatDate } from "@/lib/domain/format";

function Entry({ name, children }: { name: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <div className="min-w-0">
      <dt className="mb-0.5 text-xs text-muted">{name}</dt>
      <dd className="whitespace-pre-line">{children}</dd>
    </div>
  );
}

export function Letterhead({ view, branding }: { view: BuyerView; branding: Branding }) {
  const { seller, buyer, number, reference, issuedOn, validUntil, needBy } = view;
  return (
    <header className="space-y-6 wrap-anywhere">
      {branding.colour && (
        <div style={brandFill(branding)} className="h-2 rounded-full [print-color-adjust:exact]" />
      )}
      <div className="flex flex-wrap justify-between gap-x-8 gap-y-5 border-b border-ink pb-6">
        <Logo branding={branding} className="h-16 max-w-48" />
        <div className="min-w-0 grow basis-56">
          <p className="text-xl font-semibold tracking-tight">{seller.companyName}</p>
          <p className="mt-1 whitespace-pre-line text-muted">{seller.companyAddress}</p>
        </div>
        <div className="sm:text-right">
          <h1 className="text-xl font-semibold tracking-tight">
            <span className="font-normal text-muted">Quote</span> {number}
          </h1>
          <p className="mt-1 text-muted">Revision {shownRevision(view)}</p>
        </div>
      </div>
      <dl className="grid gap-x-6 gap-y-4 empty:hidden sm:grid-cols-2">
        {buyer && (
          <Entry name="Prepared for">
            <span className="block font-medium">{buyer.name}</span>
            {[buyer.contact, buyer.email].filter(Boolean).join("\n")}
          </Entry>
        )}
        <Entry name="Ship to">{shipToOf(view)}</Entry>
      </dl>
      <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-4">
        <Entry name="Issued">{formatDate(issuedOn, seller)}</Entry>
        <Entry name="Valid through">{formatDate(validUntil, seller)}</Entry>
        <Entry name="Needed by">{needBy && formatDate(needBy, seller)}</Entry>
        <Entry name="Your reference">{reference}</Entry>
      </dl>
    </header>
  );
}
