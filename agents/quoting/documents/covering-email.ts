import MailComposer from "nodemailer/lib/mail-composer";
import { type Branding, NO_BRANDING } from "@/lib/contracts/branding";
import type { CoveringEmail } from "@/lib/contracts/commands";
import type { OfferDocument } from "@/lib/contracts/offer";
import { formatDate, formatMoney } from "@/lib/domain/format";
import { changesHeading } from "@/lib/domain/wording";
import { attachmentResponse, CONTENT_TYPES, fileName } from "./download";
import { quotePdf } from "./pdf/quote-pdf";

const lineCount = (count: number) => `${count} ${count === 1 ? "line" : "lines"}`;

const MAX_CHANGES = 15;

function whatChanged(document: OfferDocument): string | undefined {
  const { changes } = document;
  if (!changes) return undefined;
  const unlisted = changes.length - MAX_CHANGES;
  const listed = [
    ...changes.slice(0, MAX_CHANGES),
    ...(unlisted > 0 ? [`${unlisted} more, listed at the link below`] : []),
  ];
  return [`${changesHeading(document)}${listed.length > 0 ? ":" : "."}`, ...listed].join("\n- ");
}

export function coveringEmail(document: OfferDocument, buyerUrl: string): CoveringEmail {
  const { number, seller, buyer, reference, lines, notQuoted } = document;
  const substitutes = lines.filter(({ substituteFor }) => substituteFor !== null);
  const paragraphs = [
    buyer?.contact ? `Hello ${buyer.contact},` : "Hello,",
    `Thank you for your request${reference ? ` ${reference}` : ""}. Our ${document.changes ? "revised " : ""}quote ${number} is attached. ` +
      `It has ${lineCount(lines.length)}, and comes to ${formatMoney(document.total, seller)} ` +
      `${document.freight === null ? "" : "with freight and "}before tax` +
      `${document.totalWithTax ? `, or ${formatMoney(document.totalWithTax, seller)} with it` : ""}. ` +
      `It is valid through ${formatDate(document.validUntil, seller)}.`,
    whatChanged(document),
    substitutes.length > 0 &&
      `We offer a substitute on ${lineCount(substitutes.length)}, marked as such in the quote.`,
    document.options.length > 0 &&
      "It also has options, which are not in the total. You can order one in place of its line.",
    notQuoted.length > 0 &&
      `We could not quote ${lineCount(notQuoted.length)} of your request, listed at the end.`,
    `You can accept it, in whole or in part, or ask for a change here:\n${buyerUrl}`,
    `Kind regards,\n${seller.companyName}\n${seller.companyAddress}`.trim(),
  ];
  const subject = `Quote ${number} from ${seller.companyName}${reference ? `, your reference ${reference}` : ""}`;
  return {
    to: buyer?.email ?? "",
    subject: subject.replaceAll(/\s+/g, " "),
    body: paragraphs.filter(Boolean).join("\n\n"),
  };
}

/** A draft for the rep's own mail program. Nothing is sent from here. */
export async function emailFileResponse(
  document: OfferDocument,
  buyerUrl: string,
  branding: Branding = NO_BRANDING,
): Promise<Response> {
  const { to, subject, body } = coveringEmail(document, buyerUrl);
  const draft = new MailComposer({
    to,
    subject,
    text: body,
    // Opens the file ready to send, not as a message received.
    headers: { "X-Unsent": "1" },
    newline: "windows",
    attachments: [
      {
        filename: fileName(document, "pdf"),
        contentType: CONTENT_TYPES.pdf,
        content: await quotePdf(document, branding),
      },
    ],
  });
  return attachmentResponse(document, "eml", await draft.compile().build());
}
