import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import { file } from "./reading";

type Document = InstanceType<typeof PdfDocument>;
type Align = "left" | "center" | "right";

/** A PDF with whatever `draw` puts on it, in 10 point type. */
export async function drawn(draw: (document: Document) => void, options: PDFKit.PDFDocumentOptions = {}) {
  const document = new PdfDocument({ margin: 0, ...options }).fontSize(10);
  draw(document);
  document.end();
  return file("order.pdf", await buffer(document));
}

/** Text by where it starts or, at a negative place, by where it ends. */
export type Line = [y: number, ...cells: [x: number, text: string][]];

export function put(document: Document, lines: Line[]) {
  for (const [y, ...cells] of lines)
    for (const [x, text] of cells)
      document.text(text, x < 0 ? -x - document.widthOfString(text) : x, y, { lineBreak: false });
}

export const pages = (...contents: Line[][]) =>
  drawn((document) =>
    contents.forEach((lines, index) => put(index > 0 ? document.addPage() : document, lines)),
  );

export type Style = {
  columns: { heading: string; width: number; align: Align }[];
  headingAlign?: Align;
  verticalAlign: "top" | "center" | "bottom";
  rules: "none" | "rows" | "grid";
  padding: number;
  repeatsHeading: boolean;
};

/** A table as a word processor sets it, over pages that each have a letterhead and a footer. */
export const printedTable = (rows: string[][], style: Style) =>
  drawn((document) => {
    const { columns, headingAlign, verticalAlign, rules, padding, repeatsHeading } = style;
    const headings = columns.map(({ heading }) => heading);
    let [y, page] = [0, 0];
    function printRow(cells: string[]) {
      const isHeading = cells === headings;
      const heightsIn = (font: string) =>
        cells.map((text, at) => document.font(font).heightOfString(text, { width: columns[at].width - 6 }));
      const font = isHeading ? "Helvetica-Bold" : "Helvetica";
      const heights = heightsIn(font);
      const height = Math.max(...heights) + padding * 2;
      if (y + height > 720) startPage();
      let x = 30;
      for (const [at, { width, align }] of columns.entries()) {
        const drop = (height - padding * 2 - heights[at]) * { top: 0, center: 0.5, bottom: 1 }[verticalAlign];
        const options = { width: width - 6, align: (isHeading && headingAlign) || align };
        document.font(font).text(cells[at], x + 3, y + padding + drop + 1, options);
        if (rules === "grid") document.rect(x, y, width, height).stroke();
        x += width;
      }
      y += height;
      if (rules === "rows") document.moveTo(30, y).lineTo(x, y).stroke();
    }
    function startPage() {
      if (page++ > 0) document.addPage();
      put(document.font("Helvetica"), [
        [30, [33, "Marsh Pumps Ltd"], [400, "RFQ 2291"]],
        [42, [33, "12 Quay Road"], [400, "2 copies"]],
        [760, [33, "Registered in England 0441723"], [480, `Page ${page}`]],
      ]);
      y = 80;
      if (page === 1 || repeatsHeading) printRow(headings);
    }
    startPage();
    rows.forEach(printRow);
  });
