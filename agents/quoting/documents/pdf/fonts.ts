import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { create, type Font } from "fontkit";
import { z } from "zod";

export type Weight = "regular" | "bold";

/** Read at run time from the project's own folder, so the bundler has nothing to trace. */
const inPackage = (path: string) => join(/* turbopackIgnore: true */ process.cwd(), "node_modules", path);

const WEIGHTS = { regular: 400, bold: 600 };

/** Each such file holds one slice of a family's characters, in every weight. */
const VARIABLE = "-wght-normal.woff2";
const sliceFile = (family: string, slice: string) =>
  inPackage(`@fontsource-variable/${family}/files/${family}-${slice}${VARIABLE}`);

/** The site's own font. */
const GEIST = ["latin", "latin-ext", "extra", "cyrillic", "cyrillic-ext", "vietnamese"].map((alphabet) =>
  sliceFile("geist", alphabet),
);
/** Greek, Hebrew, Arabic and most symbols. */
const WIDE_FACE: Record<Weight, string> = {
  regular: inPackage("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
  bold: inPackage("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
};
/** Chinese and Japanese, Korean, Thai, Devanagari. For another script, add its @fontsource-variable package. */
const SCRIPT_FAMILIES = ["noto-sans-sc", "noto-sans-kr", "noto-sans-thai", "noto-sans-devanagari"];

/** A family comes in small slices, of which a PDF opens only those that it needs. */
function slicesOf(family: string) {
  const index = readFileSync(inPackage(`@fontsource-variable/${family}/unicode.json`), "utf8");
  return Object.entries(z.record(z.string(), z.string()).parse(JSON.parse(index))).map(([slice, ranges]) => {
    const characters = ranges
      .replaceAll("U+", "")
      .replaceAll(/[\da-f]+/gi, "\\u{$&}")
      .replaceAll(",", "");
    return {
      file: sliceFile(family, slice.replaceAll(/[[\]]/g, "")),
      claims: new RegExp(`[${characters}]`, "u"),
    };
  });
}

let slices: ReturnType<typeof slicesOf> | undefined;
const probes = new Map<string, Font>();

function readFont(file: string): Font {
  const font = create(readFileSync(file));
  if (!("layout" in font)) throw new Error(`${file} is a collection, not one font`);
  return font;
}

function probe(file: string): Font {
  const font = probes.get(file) ?? readFont(file);
  probes.set(file, font);
  return font;
}

/** PDFKit takes two fonts of one name for the same font, so each weight of each file gets its own. */
function atWeight(file: string, weight: Weight): Font {
  // A font keeps the outlines that it has read, at 1 MB a slice, so only Geist stays open between PDFs.
  const font = (GEIST.includes(file) ? probe(file) : readFont(file)).getVariation({ wght: WEIGHTS[weight] });
  const name = [font.postscriptName?.split("-")[0], weight, basename(file, VARIABLE)].join("-");
  return Object.defineProperty(font, "postscriptName", { value: name });
}

/** Sets figures at one width, and joins no signs: "->" in a part number must not become an arrow. */
export function openFont(file: string, weight: Weight): Font {
  const font = file.endsWith(VARIABLE) ? atWeight(file, weight) : readFont(file);
  // Features given to PDFKit with each text would turn off its cache of shaped words.
  const layout = font.layout.bind(font);
  font.layout = (text) => layout(text, { tnum: true, liga: false });
  return font;
}

const covers = (file: string, character: string) =>
  probe(file).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);

/** The file of the first font that can draw this character. Where none can, a box shows that something is missing. */
export function fontFor(character: string, weight: Weight): string {
  // Geist has a few Greek letters, as symbols, which would stand out in a Greek word.
  const geist = !/\p{Script=Greek}/u.test(character) && GEIST.find((file) => covers(file, character));
  if (geist) return geist;
  if (covers(WIDE_FACE[weight], character) && !/\p{Script=Thai}/u.test(character)) return WIDE_FACE[weight];
  slices ??= SCRIPT_FAMILIES.flatMap(slicesOf);
  const slice = slices.find(({ file, claims }) => claims.test(character) && covers(file, character));
  return slice?.file ?? WIDE_FACE[weight];
}
