import { buffer } from "node:stream/consumers";
import PdfKit from "pdfkit";
import type { Branding } from "@/lib/contracts/branding";
import type { OfferDocument } from "@/lib/contracts/offer";
import { formatDate } from "@/lib/domain/format";
import { titleOf } from "@/lib/domain/wording";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { drawLetterhead } from "./letterhead";
import { drawLineTable } from "./line-table";
import { type PageFlow, pageFlow } from "./page-flow";
import { HAIRLINE, STYLES } from "./styles";

const { body, quiet, label } = STYLES;
const BAND_HEIGHT = 16;
const LOGO_BOX = { width: 160, height: 40 };

function drawHeading(flow: PageFlow, heading: string, keep: number): void {
  flow.space(14);
  flow.row([{ texts: [[heading, label]] }], { padding: 3, rule: HAIRLINE, keep });
  flow.space(3);
}

function termsOf({ terms, validUntil, issuedOn, seller, tax }: OfferDocument): string[] {
  return [
    terms && `Payment: ${terms}`,
    `${tax === null ? "Prices" : "Unit prices"} are in ${seller.currency} and exclude tax. This quote is valid through ${formatDate(validUntil, seller)}.`,
    `Shipping dates hold for an order placed on ${formatDate(issuedOn, seller)}. Lead times count from the day of your order.`,
  ];
}

/** Takes time in step with the number of lines, and lets the server answer others as it goes. */
export async function quotePdf(document: OfferDocument, { colour, logo }: Branding): Promise<Buffer> {
  const { seller, notQuoted, notes } = document;
  const pdf = new PdfKit({
    size: seller.paperSize,
    margin: 0,
    bufferPages: true,
    displayTitle: true,
    info: { Title: titleOf(document), Author: seller.companyName, Creator: "Quotewire" },
  });
  const flow = pageFlow(pdf);
  const giveWay = takeTurns();

  if (colour) pdf.rect(0, 0, pdf.page.width, BAND_HEIGHT).fill(colour);
  if (logo) flow.picture(logo, LOGO_BOX);
  drawLetterhead(flow, document);
  await drawLineTable(flow, document);
  if (notQuoted.length > 0) drawHeading(flow, "Not quoted", 32);
  for (const { number, source } of notQuoted) {
    flow.row([{ texts: [[number, body]], width: 26 }, { texts: [[source, body]] }], { padding: 2 });
    await giveWay();
  }
  if (notes) {
    drawHeading(flow, "Notes", 60);
    flow.row([{ texts: [[notes, body]] }], { leading: 13, padding: 2 });
  }
  drawHeading(flow, "Terms", 60);
  flow.row([{ texts: termsOf(document).map((sentence) => [sentence, body]) }], { leading: 13, padding: 2 });

  const pages = pdf.bufferedPageRange().count;
  for (let page = 0; page < pages; page++) {
    flow.footer(page, [
      { texts: [[`${titleOf(document)}  ·  ${seller.companyName}`, quiet]] },
      { texts: [[`Page ${page + 1} of ${pages}`, quiet]], width: 80, align: "right" },
    ]);
    await giveWay();
  }
  pdf.end();
  return buffer(pdf);
}
