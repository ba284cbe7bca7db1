import importedReader from "@kenjiuno/msgreader";
import PostalMime from "postal-mime";
import { codePageOfLocale, encodingOf } from "./code-page";
import { decodeText } from "./decode-text";
import { containerOf, damagedFile } from "./file-kind";
import { htmlToText } from "./read-html";
import { decompressRtf, rtfToHtml } from "./read-rtf";
import { type MailParts, readTnef } from "./read-tnef";
import { parserProblem } from "./run-parser";
import type { RowGuard, Upload } from "./upload";

export type Mail = { from: string; subject: string; body: string; attachments: Upload[] };

/** Node gives this CommonJS package's whole exports as its default, where a bundler gives the class. */
const unwrapped = (reader: typeof importedReader | { default: typeof importedReader }) =>
  "default" in reader ? reader.default : reader;
const MsgReader = unwrapped(importedReader);

const addressLine = (name = "", address = "") => (address ? `${name} <${address}>`.trim() : name);

/** Only the formatted body of a message keeps a table's cells apart. */
async function bodyOf({ text = "", html, packedRtf }: MailParts, guard: RowGuard): Promise<string> {
  let formatted = html ?? "";
  try {
    if (!html && packedRtf) formatted = await rtfToHtml(decompressRtf(packedRtf), guard);
  } catch (error) {
    if (!text.trim()) throw error;
  }
  return /<table/i.test(formatted) || !text.trim() ? htmlToText(formatted, guard) : text;
}

/** Whether text is a message as it travels, and not as a mail program shows it. */
export const isMime = (text: string) =>
  /^[\w-]+:/.test(text) &&
  /^(?:mime-version|content-type|received|message-id):/im.test(
    text.slice(0, 20_000).split(/\r?\n\r?\n/, 1)[0] ?? "",
  );

type Parts = MailParts & { from?: string };

/** A damaged winmail.dat stays an attachment, so that the rest of its message is read and a notice names it. */
function unpackIfWhole({ bytes }: Upload): MailParts | null {
  try {
    return readTnef(bytes);
  } catch {
    return null;
  }
}

async function emlParts({ name, bytes }: Upload): Promise<Parts> {
  const mail = await PostalMime.parse(bytes, { rfc822Attachments: true });
  const contentType = mail.headers.find(({ key }) => key === "content-type")?.value ?? "";
  const boundary = /boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (boundary && !Buffer.from(bytes).includes(`--${boundary.trim()}--`)) throw damagedFile(name);
  const attachments = mail.attachments
    .filter(
      ({ related, disposition, mimeType }) =>
        !(mimeType.startsWith("image/") && (related || disposition === "inline")),
    )
    .map(({ filename, mimeType, content }) => ({
      name: filename ?? (mimeType === "message/rfc822" ? "message.eml" : "attachment"),
      bytes: typeof content === "string" ? Buffer.from(content) : new Uint8Array(content),
    }));
  // A winmail.dat is the rest of this message, and not another one.
  const winmail = attachments.find((attachment) => containerOf(attachment.bytes) === "tnef");
  const packed = winmail && unpackIfWhole(winmail);
  return {
    from: addressLine(mail.from?.name, mail.from?.address),
    subject: mail.subject,
    text: mail.text?.trim() ? mail.text : packed?.text,
    html: packed?.html ?? mail.html,
    packedRtf: packed?.packedRtf,
    attachments: attachments.flatMap((each) => (packed && each === winmail ? packed.attachments : each)),
  };
}

function msgParts({ name, bytes }: Upload): Parts {
  const { buffer } = new Uint8Array(bytes);
  // A message that is not saved as Unicode names its code page among the fields that need it.
  const { messageCodepage, messageLocaleId, internetCodepage } = new MsgReader(buffer).getFileData();
  const reader = new MsgReader(buffer);
  // A message that travelled as UTF-8 is still stored in its locale's code page.
  const fallback = messageLocaleId ? codePageOfLocale(messageLocaleId) : internetCodepage;
  reader.parserConfig = { ansiEncoding: encodingOf(messageCodepage, fallback) };
  const message = reader.getFileData();
  const { subject, body: text, compressedRtf: packedRtf } = message;
  const html = message.bodyHtml ?? (message.html && decodeText(message.html));
  if (message.error || !(text ?? html ?? packedRtf ?? subject)) throw damagedFile(name);
  return {
    from: addressLine(message.senderName, message.senderSmtpAddress ?? message.senderEmail),
    subject,
    text,
    html,
    packedRtf,
    attachments: (message.attachments ?? [])
      .filter(({ attachmentHidden }) => !attachmentHidden)
      .map((attachment) => {
        const { fileName, content } = reader.getAttachment(attachment);
        return { name: fileName || attachment.fileNameShort || "attachment", bytes: content };
      }),
  };
}

function partsOf(upload: Upload): Parts | Promise<Parts> {
  const container = containerOf(upload.bytes);
  if (container === "tnef") return readTnef(upload.bytes);
  return container === "compound" ? msgParts(upload) : emlParts(upload);
}

/** SAP and Excel save a sheet as a "single file web page", which is a message with only a body. */
export async function unwrapWebPage(upload: Upload): Promise<string> {
  const { html } = await emlParts(upload).catch((error: unknown) => {
    throw parserProblem(upload.name, error);
  });
  return html ?? "";
}

/** Reads .eml, .msg and winmail.dat. */
export async function readMail(upload: Upload, guard: RowGuard): Promise<Mail> {
  try {
    const parts = await partsOf(upload);
    const { from = "", subject = "", attachments } = parts;
    return { from, subject, body: await bodyOf(parts, guard), attachments };
  } catch (error) {
    throw parserProblem(upload.name, error);
  }
}
