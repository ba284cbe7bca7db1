import { lineAmount } from "@/lib/domain/money";
import { orderTotals } from "@/lib/domain/tax";

/** An offer whose amounts follow from its lines. Each line needs only what a test cares about. */
export function offerDocument(lines, details = {}) {
  const fullLines = lines.map((line, index) => {
    const { quantity = 10, unitPrice = "2.50" } = line;
    return {
      id: `line-${index}`,
      number: String(index + 1),
      customerPartNumber: null,
      sku: `HB-${index + 1}`,
      description: "Hex bolt M8 x 30 mm, zinc plated",
      manufacturer: null,
      mpn: null,
      discount: null,
      substituteFor: null,
      remarks: [],
      unit: "each",
      leadDays: 3,
      promisedDate: "2027-01-07",
      quantity,
      unitPrice,
      amount: lineAmount(unitPrice, quantity),
      ...line,
    };
  });
  return {
    number: "Q-1042",
    revision: 2,
    draft: false,
    issuedOn: "2027-01-04",
    validUntil: "2027-02-03",
    buyer: {
      name: "Ardent Packaging",
      contact: "Dana Whitlock",
      email: "dana@ardent.example",
      shipTo: "18 Mill Lane, Dock 4\nDayton, OH 45402",
    },
    reference: "RFQ-2291",
    needBy: "2027-01-20",
    terms: "Net 30",
    notes: "",
    options: [],
    notQuoted: [],
    freight: null,
    ...details,
    seller: {
      companyName: "Harlow Industrial Supply",
      companyAddress: "4100 Foundry Road\nColumbus, OH 43219\nquotes@harlow.example",
      currency: "USD",
      locale: "en-US",
      paperSize: "LETTER",
      ...details.seller,
    },
    lines: fullLines,
    ...orderTotals(fullLines, { freight: null, taxPercent: null, ...details }),
  };
}
