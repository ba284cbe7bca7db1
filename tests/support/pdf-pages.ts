import { loadPdf } from "@/lib/reading/pdf/load-pdf";

/** Each page's width, and its text as PDF.js extracts it. */
export async function pdfPages(bytes: Uint8Array) {
  const task = await loadPdf(bytes);
  const pdf = await task.promise;
  const pages: { text: string; width: number }[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const texts = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""));
    pages.push({ text: texts.join(""), width: page.view[2] });
  }
  await task.destroy();
  return pages;
}
