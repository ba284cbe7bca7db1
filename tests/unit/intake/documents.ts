import { buffer } from "node:stream/consumers";
import { burn } from "@kenjiuno/msgreader/lib/Burner";
import { TypeEnum } from "@kenjiuno/msgreader/lib/Reader";
import PdfDocument from "pdfkit";
import writeExcelFile from "write-excel-file/node";
import { file } from "./reading";

export async function workbook(sheets: Record<string, (string | number | null)[][]>) {
  const contents = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  return file("list.xlsx", await writeExcelFile(contents).toBuffer());
}

/** A string is a paragraph, and an array is a row of cells of the given widths. The last cell is right-aligned. */
export async function pdf(rows: (string | string[])[], widths: number[] = []) {
  const document = new PdfDocument({ margin: 40 }).fontSize(10);
  for (const row of rows) {
    if (document.y > 700) document.addPage();
    const top = document.y;
    let [left, bottom] = [40, top];
    for (const [index, text] of [row].flat().entries()) {
      const width = typeof row === "string" ? 520 : widths[index];
      document.text(text, left, top, {
        width: width - 8,
        align: index === widths.length - 1 ? "right" : "left",
      });
      [left, bottom] = [left + width, Math.max(bottom, document.y)];
    }
    document.y = bottom + 6;
  }
  document.end();
  return file("request.pdf", await buffer(document));
}

type Part = { type: string; name?: string; content: string | Uint8Array };

export function eml(subject: string, parts: Part[]) {
  const encoded = parts.map(({ type, name, content }) =>
    [
      "--part",
      `Content-Type: ${type}`,
      "Content-Transfer-Encoding: base64",
      ...(name ? [`Content-Disposition: attachment; filename="${name}"`] : []),
      "",
      Buffer.from(content).toString("base64"),
    ].join("\r\n"),
  );
  const headers = [
    'From: "Marsh, Jo" <jo@marsh.example>',
    `Subject: ${subject}`,
    "MIME-Version: 1.0",
    'Content-Type: multipart/mixed; boundary="part"',
  ];
  return file("request.eml", [...headers, "", ...encoded, "--part--"].join("\r\n"));
}

/** An Outlook message is a compound file with a stream for each property. */
export function msg(body: string, attachment: { name: string; bytes: Uint8Array }) {
  const stream = (tag: string, bytes: Uint8Array) => ({
    name: `__substg1.0_${tag}`,
    type: TypeEnum.DOCUMENT,
    length: bytes.length,
    binaryProvider: () => new Uint8Array(bytes),
  });
  const text = (tag: string, value: string) => stream(`${tag}001F`, Buffer.from(value, "utf16le"));
  const entries = [
    { name: "Root Entry", type: TypeEnum.ROOT, length: 0, children: [1, 2, 3, 4, 5] },
    text("0037", "RFQ 2291"),
    text("1000", body),
    text("0C1A", "Jo Marsh"),
    text("5D01", "jo@marsh.example"),
    { name: "__attach_version1.0_#00000000", type: TypeEnum.DIRECTORY, length: 0, children: [6, 7] },
    text("3707", attachment.name),
    stream("37010102", attachment.bytes),
  ];
  return file("request.msg", burn(entries));
}
