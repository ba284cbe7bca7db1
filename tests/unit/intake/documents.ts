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

type Properties = Record<string, Uint8Array>;

/** An Outlook message is a compound file with a stream for each property, named by its tag and type. */
export function outlookFile(properties: Properties, attachment?: Properties, numbers: number[][] = []) {
  const stream = (name: string, bytes: Uint8Array) => ({
    name,
    type: TypeEnum.DOCUMENT,
    length: bytes.length,
    binaryProvider: () => new Uint8Array(bytes),
  });
  const streams = (all: Properties = {}) =>
    Object.entries(all).map(([tag, bytes]) => stream(`__substg1.0_${tag}`, bytes));
  const own = streams(properties);
  const fixed = numbers.map(([tag, value]) => integers(tag, 0, value, 0));
  if (fixed.length > 0)
    own.push(stream("__properties_version1.0", Buffer.concat([Buffer.alloc(32), ...fixed])));
  const attached = streams(attachment);
  const folder = {
    name: "__attach_version1.0_#00000000",
    type: TypeEnum.DIRECTORY,
    length: 0,
    children: attached.map((_, index) => own.length + 2 + index),
  };
  const top = attachment ? [...own, folder] : own;
  const root = {
    name: "Root Entry",
    type: TypeEnum.ROOT,
    length: 0,
    children: top.map((_, index) => index + 1),
  };
  return file("request.msg", burn([root, ...top, ...attached]));
}

export const unicode = (text: string) => Buffer.from(text, "utf16le");

export function msg(body: string, attachment: { name: string; bytes: Uint8Array }) {
  return outlookFile(
    {
      "0037001F": unicode("RFQ 2291"),
      "1000001F": unicode(body),
      "0C1A001F": unicode("Jo Marsh"),
      "5D01001F": unicode("jo@marsh.example"),
    },
    { "3707001F": unicode(attachment.name), "37010102": attachment.bytes },
  );
}

export const integers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

/** Outlook's compressed form, with every byte as a literal. */
export function packedRtf(rtf: string) {
  const runs = rtf.match(/[^]{1,8}/g).map((run) => `\0${run}`);
  const body = Buffer.from(runs.join(""), "latin1");
  return Buffer.concat([integers(body.length + 12, rtf.length), Buffer.from("LZFu"), integers(0), body]);
}

/** A winmail.dat. Each attribute is its tag and its value. */
export function tnef(attributes: [tag: number, value: Uint8Array][]) {
  const encoded = attributes.flatMap(([tag, value]) => [
    Buffer.of(1),
    integers(tag, value.length),
    value,
    Buffer.alloc(2),
  ]);
  return file("winmail.dat", Buffer.concat([integers(0x223e9f78), Buffer.alloc(2), ...encoded]));
}

/** One property of a winmail.dat whose length varies, such as text. */
export const tnefProperty = (tag: number, value: Uint8Array) =>
  Buffer.concat([integers(tag, 1, value.length), value, Buffer.alloc(-value.length & 3)]);
