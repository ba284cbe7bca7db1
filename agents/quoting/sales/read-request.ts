import { RequestMalformedError } from "@a2a-js/sdk/errors";
import { stringify } from "csv-stringify/sync";
import MailComposer from "nodemailer/lib/mail-composer";
import { z } from "zod";
import { enforceLimit } from "@/lib/config/limits";
import { SalesRequest } from "@/lib/contracts/sales";
import type { Content } from "@/lib/platform/a2a/agent";
import type { FilePart } from "@/lib/platform/a2a/task-store";
import { cleanText } from "@/lib/platform/process/text";
import type { Upload } from "@/lib/reading/files/upload";
import type { NewRequest } from "../commands/create-quote";
import { readData } from "./read-data";
import { isReply } from "./read-words";
import { writeFigure } from "./write-figure";

/** The kinds of file that only their names tell from plain text. */
const EXTENSIONS: Record<string, string> = {
  "text/csv": ".csv",
  "text/tab-separated-values": ".tsv",
  "message/rfc822": ".eml",
};

const uploadOf = ({ name, mediaType, bytes }: FilePart): Upload => ({
  name: cleanText(name.slice(-200)).replaceAll(/\s/g, " ") || `request${EXTENSIONS[mediaType] ?? ""}`,
  bytes,
});

function tableOf(lines: NonNullable<SalesRequest["lines"]>, locale: string): Upload {
  enforceLimit("MAX_REQUEST_LINES", lines.length, "The request", "lines");
  const rows = lines.map(({ sku, description, quantity, unit }) => [
    sku,
    description,
    quantity && writeFigure(quantity, locale),
    unit,
  ]);
  const csv = stringify([["Part number", "Description", "Quantity", "Unit"], ...rows], { quoted: true });
  return { name: "request.csv", bytes: new TextEncoder().encode(csv) };
}

/** Words with files are an e-mail in all but name, and the desk knows how those fit together. */
async function mailOf(text: string, files: Upload[]): Promise<Upload> {
  const attachments = files.map(({ name, bytes }) => ({ filename: name, content: Buffer.from(bytes) }));
  return { name: "request.eml", bytes: await new MailComposer({ text, attachments }).compile().build() };
}

const ReplyData = z.object({ action: z.enum(["answer", "counter", "accept", "decline"]) });

/** A client may send only the contextId. Its reply would then be quoted as goods, and its order never placed. */
function refuseReply({ text, data, files }: Content): void {
  const isInWords = data.length + files.length === 0 && isReply(text.trim());
  if (!isInWords && !ReplyData.safeParse(data[0]).success) return;
  throw new RequestMalformedError(
    "This is a reply, so it needs the taskId of the task that has the offer or the question. ListTasks gives your tasks.",
  );
}

/** A first message, as a request that the desk reads like any other. */
export async function requestIn(content: Content, locale: string): Promise<NewRequest> {
  refuseReply(content);
  const { data: { lines, needBy, reference, shipTo } = {}, words: text } = readData(SalesRequest, content);
  const files = [...(lines ? [tableOf(lines, locale)] : []), ...content.files.map(uploadOf)];
  const [file = { text }] = files;
  const isOnePart = files.length + (text ? 1 : 0) <= 1;
  return { source: isOnePart ? file : await mailOf(text, files), needBy, reference, shipTo };
}
