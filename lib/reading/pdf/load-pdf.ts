import { join } from "node:path";

/** Read at run time from the project's own folder, so the bundler has nothing to trace. */
const inPackage = (folder: string) =>
  `${join(/* turbopackIgnore: true */ process.cwd(), "node_modules", "pdfjs-dist", folder)}/`;

export async function pdfLibrary() {
  // PDF.js makes one of these as it loads. Only drawing uses it, so the optional native canvas is not needed.
  if (!("DOMMatrix" in globalThis)) Object.assign(globalThis, { DOMMatrix: Object });
  return import("pdfjs-dist/legacy/build/pdf.mjs");
}

/** Starts to load a PDF for its text. The caller destroys the task. */
export async function loadPdf(bytes: Uint8Array) {
  return (await pdfLibrary()).getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: inPackage("cmaps"),
    standardFontDataUrl: inPackage("standard_fonts"),
    // Pictures are passed over, not decoded.
    maxImageSize: 0,
    isEvalSupported: false,
    verbosity: 0,
  });
}
