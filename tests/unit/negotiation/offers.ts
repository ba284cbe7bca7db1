import type { OfferLine, SupplierOffer } from "@/lib/contracts/supplier";

export const NOW = new Date("2030-01-01T00:00:00Z");

export function offerLine(sku: string, price: string, terms: Partial<OfferLine> = {}): OfferLine {
  const prices = { listPrice: price, unitPrice: price, volumePrice: price };
  return {
    sku,
    partNumber: `P-${sku}`,
    stock: 1000,
    packSize: 1,
    minimum: 1,
    leadDays: 3,
    breaks: [],
    ...prices,
    ...terms,
  };
}

export function namedOffer(name: string, lines: OfferLine[], terms: Partial<SupplierOffer> = {}) {
  const offer: SupplierOffer = {
    negotiation: `with-${name}`,
    round: 0,
    status: "open",
    expiresAt: "2030-01-01T01:00:00.000Z",
    freight: "0",
    freeFreightFrom: "0",
    volumeFrom: null,
    lines,
    ...terms,
  };
  return { supplier: name, name, offer };
}
