import { join } from "node:path";
import { singleton } from "@/lib/platform/process/singleton";

/** Read at run time from the project's own folder, so the bundler has nothing to trace. */
const inPackage = (folder: string) =>
  `${join(/* turbopackIgnore: true */ process.cwd(), "node_modules", "pdfjs-dist", folder)}/`;

/** PDF.js's build for Node patches these for features that it does not use, and makes them ten times slower for everyone. */
const PATCHED: [owner: object, name: string][] = [
  [JSON, "parse"],
  [JSON, "stringify"],
  [Array.prototype, "push"],
  [Function.prototype, "toString"],
];

async function importLibrary() {
  const originals = PATCHED.map(([owner, name]): unknown => Reflect.get(owner, name));
  // PDF.js makes one of these as it loads. Only drawing uses it, so the optional native canvas is not needed.
  if (!("DOMMatrix" in globalThis)) Object.assign(globalThis, { DOMMatrix: Object });
  const library = await import("pdfjs-dist/legacy/build/pdf.mjs");
  // Its parser is a second file, which does the same.
  const parser = new library.PDFWorker({ verbosity: 0 });
  await parser.promise;
  parser.destroy();
  for (const [index, [owner, name]] of PATCHED.entries()) Reflect.set(owner, name, originals[index]);
  return library;
}

export const pdfLibrary = () => singleton("pdfjs", importLibrary);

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
