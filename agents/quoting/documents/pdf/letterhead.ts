import { type OfferDocument, shipToOf, shownRevision } from "@/lib/contracts/offer";
import { formatDate, formatMoney } from "@/lib/domain/format";
import type { Cell, PageFlow } from "./page-flow";
import { HAIRLINE, INK, STYLES } from "./styles";

const { title, draftTitle, strong, body, quiet, label, flag } = STYLES;

/** Who quotes, to whom, and the few facts that a buyer looks for first. */
export function drawLetterhead(flow: PageFlow, document: OfferDocument): void {
  const { seller, buyer, draft, needBy, totalWithTax } = document;
  flow.row(
    [
      { texts: [[seller.companyName, title]] },
      { texts: [draft ? ["Draft quote", draftTitle] : ["Quote", title]], width: 170, align: "right" },
    ],
    { leading: 20 },
  );
  flow.space(2);
  flow.row([
    { texts: [[seller.companyAddress, quiet]] },
    {
      texts: [
        [document.number, strong],
        [`Revision ${shownRevision(document)}`, quiet],
        [draft ? "Not yet sent, and not an offer" : null, flag],
      ],
      width: 170,
      align: "right",
    },
  ]);
  flow.row([{ texts: [[" ", body]] }], { rule: INK });

  const fact = (name: string, value: string | null | undefined): Cell[] =>
    value
      ? [
          {
            texts: [
              [name, label],
              [value, body],
            ],
          },
        ]
      : [];
  const parties = fact("Ship to", shipToOf(document));
  if (buyer) {
    parties.unshift({
      texts: [
        ["Prepared for", label],
        [buyer.name, strong],
        [buyer.contact, body],
        [buyer.email, body],
      ],
    });
  }
  if (parties.length > 0) flow.row(parties, { padding: 12, rule: HAIRLINE });
  flow.row(
    [
      ...fact("Your reference", document.reference),
      ...fact("Issued", formatDate(document.issuedOn, seller)),
      ...fact("Valid through", formatDate(document.validUntil, seller)),
      ...fact("Needed by", needBy && formatDate(needBy, seller)),
      {
        texts: [
          [totalWithTax ? "Total with tax" : "Total, excluding tax", label],
          [formatMoney(totalWithTax ?? document.total, seller), strong],
        ],
        width: 110,
        align: "right",
      },
    ],
    { padding: 12 },
  );
  flow.space(8);
}
