import { ProblemError } from "@/lib/platform/http/errors";
import { cleanText, shorten } from "@/lib/platform/process/text";
import { decodeText } from "./decode-text";
import type { Upload } from "./upload";

/** Many systems export text or HTML under the name .xls, since Excel opens it. */
const TEXT_EXTENSIONS = ["tsv", "txt", "eml", "htm", "xls", "xml"];
const KINDS = {
  text: { label: "plain text", extensions: ["csv", "html", ...TEXT_EXTENSIONS] },
  html: { label: "a web page", extensions: ["html", "csv", ...TEXT_EXTENSIONS] },
  workbook: { label: "an Excel workbook", extensions: ["xlsx", "xlsm", "xlsb", "xls", "ods", "xml"] },
  word: { label: "a Word document", extensions: ["docx", "rtf", "doc"] },
  pdf: { label: "a PDF", extensions: ["pdf"] },
  outlook: { label: "an Outlook message", extensions: ["msg"] },
};
type FileKind = keyof typeof KINDS;

const CONTAINERS = { "504b0304": "zip", d0cf11e0: "compound", "789f3e22": "tnef" } as const;
const XML_WORKBOOK = /^\s{0,99}<[^]*<(?:\w+:)?Workbook\b/;
const HTML =
  /^\s{0,99}(?:<\?xml[^<>]*>\s{0,99})?<(?:!doctype html|!--|html|head|body|meta|style|table|div|h\d|p\b)/i;
const IMAGE_SIGNATURES = ["89504e47", "ffd8ff", "474946383", "49492a00", "4d4d002a"];
const SAVE_AS = "Save the list as .xlsx or .csv, and send that.";

export const extensionOf = (name: string) => /\.(\w{1,5})$/.exec(name)?.[1]?.toLowerCase() ?? "";

/** `cause` completes a sentence that starts with the file's name. */
export function fileProblem(code: "unsupported_file" | "unreadable_file", name: string, cause: string) {
  return new ProblemError(code, `${shorten(cleanText(name), 120) || "The file"} ${cause}`);
}

export const damagedFile = (name: string) =>
  fileProblem("unreadable_file", name, "is cut short or damaged. Save it again, and send the new copy.");

export const lockedFile = (name: string) =>
  fileProblem("unsupported_file", name, "is protected by a password. Send a copy without one.");

export function containerOf(bytes: Uint8Array) {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  return Object.entries(CONTAINERS).find(([known]) => known === signature)?.[1] ?? null;
}

function kindByContent({ name, bytes }: Upload): FileKind {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const signature = content.toString("hex", 0, 8);
  const unsupported = (cause: string) => fileProblem("unsupported_file", name, cause);

  const container = containerOf(bytes);
  const extension = extensionOf(name);

  if (container === "tnef") return "outlook";
  if (content.toString("latin1", 0, 5) === "{\\rtf") return "word";
  if (!container && content.subarray(0, 1024).includes("%PDF-")) return "pdf";
  if (IMAGE_SIGNATURES.some((image) => signature.startsWith(image))) {
    throw unsupported("is a picture, and has no text to read. Send the original file, or paste its text.");
  }
  if (container === "zip") {
    if (content.includes("word/document")) return "word";
    if (content.includes("xl/") || content.includes("opendocument.spreadsheet")) return "workbook";
    if (KINDS.workbook.extensions.includes(extension)) return "workbook";
    if (extension === "docx") return "word";
    throw unsupported(`is a ZIP archive, or a document that is neither a workbook nor .docx. ${SAVE_AS}`);
  }
  if (container === "compound") {
    const hasStream = (stream: string) => content.includes(stream, 0, "utf16le");
    if (hasStream("__substg1.0_") || extension === "msg") return "outlook";
    if (hasStream("EncryptedPackage")) throw lockedFile(name);
    if (extension === "xls" || (hasStream("Workbook\0") && !hasStream("WordDocument"))) return "workbook";
    throw unsupported("is in an old Office format, such as .doc. Save it as .docx or .xlsx, and send that.");
  }
  const start = decodeText(bytes.subarray(0, 4096));
  if (start.length - cleanText(start).length > 2 + start.length / 50) {
    throw unsupported(`holds binary data, not text or a spreadsheet. ${SAVE_AS}`);
  }
  if (XML_WORKBOOK.test(start) && !HTML.test(start)) return "workbook";
  return HTML.test(start) ? "html" : "text";
}

/** Goes by the content, and refuses a file that is empty, of a kind that we cannot read, or named as another kind. */
export function fileKind(upload: Upload): FileKind {
  if (upload.bytes.length === 0) {
    throw fileProblem("unreadable_file", upload.name, "is empty. Save it again, and send the new copy.");
  }
  const kind = kindByContent(upload);
  const extension = extensionOf(upload.name);
  const { label, extensions } = KINDS[kind];
  const namesAKind = Object.values(KINDS).some((other) => other.extensions.includes(extension));
  if (namesAKind && !extensions.includes(extension)) {
    const cause = `is named .${extension}, but it is ${label}. Rename it to .${extensions[0]}, or send the original.`;
    throw fileProblem("unsupported_file", upload.name, cause);
  }
  return kind;
}
