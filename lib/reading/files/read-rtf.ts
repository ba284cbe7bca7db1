import { Readable } from "node:stream";
import { text as collect } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { decompressRTF } from "@kenjiuno/decompressrtf";
import { decode } from "iconv-lite";
import { DeEncapsulate, Tokenize } from "rtf-stream-parser";
import { ToPlainText } from "rtf-stream-parser/dist/src/ToPlainText.js";
import { enforceLimit, MEGABYTE } from "@/lib/config/limits";
import { inChunks } from "./in-chunks";
import type { RowGuard } from "./upload";

const MOST_COMPRESSION = 8;
const UNSEEN = ["info", "pict", "object", "header", "footer", "fldinst", "listtext", "nonesttables"];
const OPTIONS = { decode, warn: () => {}, replaceSymbolFontChars: true };

/** Writes RTF's paragraphs and table cells as HTML. */
function htmlWriter(guard?: RowGuard): ToPlainText {
  const writer = new ToPlainText(OPTIONS);
  const decodeOutput = writer._getOutputAsString.bind(writer);
  writer._getOutputAsString = (data, font) => {
    const [text, isSymbol] = decodeOutput(data, font);
    return [text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"), isSymbol];
  };
  const write = (html: string) => void writer.push(html);
  let [isInTable, isInRow, isInCell, rows] = [false, false, false, 0];
  const openRow = () => void (isInRow ||= !writer._state.allDestinations?.stylesheet);
  const openCell = () => {
    if (!isInCell) write(isInTable ? "<td>" : "<table><tr><td>");
    isInTable = isInCell = true;
  };
  writer._featureHandlers.push({
    outputDataFilter({ _state: { allDestinations } }) {
      if (UNSEEN.some((name) => allDestinations?.[name])) return true;
      if (isInRow) openCell();
      else if (isInTable) {
        write("</table>");
        isInTable = false;
      }
      return undefined;
    },
    controlHandlers: {
      trowd: openRow,
      intbl: openRow,
      nestcell: () => write(" "),
      cell() {
        openCell();
        isInCell = false;
      },
      row() {
        guard?.(++rows);
        write("<tr>");
        isInRow = isInCell = false;
      },
    },
  });
  write("<pre>");
  return writer;
}

/** Outlook wraps a message's HTML in RTF, and writes its own RTF only for a Rich Text message. */
export async function rtfToHtml(rtf: Uint8Array, guard?: RowGuard): Promise<string> {
  const content = Buffer.from(rtf.buffer, rtf.byteOffset, rtf.length);
  const wrapsHtml = content.subarray(0, 200).includes("\\fromhtml");
  const writer = wrapsHtml ? new DeEncapsulate({ ...OPTIONS, outlookQuirksMode: true }) : htmlWriter(guard);
  const [html] = await Promise.all([
    collect(writer),
    pipeline(Readable.from(inChunks(content)), new Tokenize(), writer),
  ]);
  if (!writer._done) throw new Error("The RTF is cut short");
  return html;
}

/** The decompressor believes the length in the header, and cannot stop at a limit. */
export function decompressRtf(packed: Uint8Array): Uint8Array {
  const content = Buffer.from(packed);
  if (content.readUInt32LE(0) > content.length) throw new Error("The RTF body is cut short");
  const most = content.length * (content.toString("latin1", 8, 12) === "MELA" ? 1 : MOST_COMPRESSION);
  enforceLimit("MAX_REQUEST_MB", most / MEGABYTE, "The message, once unpacked,", "MB");
  return Uint8Array.from(decompressRTF([...packed]));
}
