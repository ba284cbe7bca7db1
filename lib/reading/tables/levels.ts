import { MAX_QUANTITY } from "@/lib/contracts/values";
import { Decimal } from "@/lib/domain/money";
import { shorten } from "@/lib/platform/process/text";
import { NOT_FITTED } from "./do-not-fit";
import { headerKind, isTotalQuantity } from "./header-names";
import type { Layout, ReadRow } from "./rows";

const LEVEL =
  /^(?:(bom|assembly|assy|structure|explosion|indent(?:ure)?)[ _]?)?(?:level|lvl|lev|stufe|ebene|niveau|nivel)\.?(?: no\.?)?$|^(indent|baustufe|aufl(?:ö|oe)sungsstufe)$/i;
const OUTLINE = /^\d+(?:\.\d+)*\.?$/;

/** Each row's assembly is the nearest row above at a shallower level. An ERP writes level 3 as "..3". */
function parentsByDepth(cells: string[]): (number | undefined)[] {
  const open: { depth: number; index: number }[] = [];
  return cells.map((cell, index) => {
    const depth = Number(
      /^(?:0?\.[. ]*|[-+_*> ]*|l(?:evel)? ?)(\d{1,2})$/i.exec(cell.replace(/\.0$/, ""))?.[1],
    );
    if (Number.isNaN(depth)) return undefined;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    open.push({ depth, index });
    return open.at(-2)?.index;
  });
}

/** "1.2" is a part of "1". */
function parentsByOutline(cells: string[]): (number | undefined)[] {
  const seen = new Map<string, number>();
  return cells.map((cell, index) => {
    if (!OUTLINE.test(cell)) return undefined;
    const path = cell.replace(/\.0*$/, "");
    seen.set(path, index);
    return path.includes(".") ? seen.get(path.replace(/\.\d+$/, "")) : undefined;
  });
}

/**
 * Reads a parts list with levels: a part's quantity is per assembly, so it is multiplied, and each assembly becomes a
 * question, since its parts are lines too. Changes `parts`.
 */
export function applyLevels(parts: ReadRow[], { header, roles }: Layout) {
  const levelAt = header.findIndex((cell, at) => roles[at] !== "quantity" && LEVEL.test(cell));
  const cells = parts.map((part) => part.cells[levelAt === -1 ? roles.indexOf("line") : levelAt] ?? "");
  const isOutline = levelAt === -1 || cells.some((cell) => /^[1-9]\d*\.[1-9]/.test(cell));
  const parents = isOutline ? parentsByOutline(cells) : parentsByDepth(cells);
  const assemblies = new Set(parents.flatMap((index) => (index === undefined ? [] : (parts[index] ?? []))));
  if (assemblies.size === 0) return { notices: [], doubts: [] };

  const name = header[levelAt] ?? "";
  const onlyClimbs = cells.every((cell, index) => Number(cell) >= Number(cells[index - 1] ?? 0));
  if (!isOutline && !LEVEL.exec(name)?.slice(1).some(Boolean) && onlyClimbs && cells[0] === cells[1]) {
    const doubt = `“${name}” may give the floors of a building or the levels of an assembly. The quantities were taken as written.`;
    return { notices: [], doubts: [doubt] };
  }

  // The sub-lines of a priced order are not per anything.
  const isExtended =
    isTotalQuantity(header[roles.indexOf("quantity")] ?? "") ||
    (levelAt === -1 && header.some((cell) => headerKind(cell) === "money"));
  const counts: Decimal[] = [];
  const doubts: string[] = [];
  const isOneProduct = parents.slice(1).every((parent) => parent !== undefined);
  let isMultiplied = false;
  for (const [index, part] of parts.entries()) {
    const { line } = part;
    const parentAt = parents[index] ?? -1;
    const times = (!isExtended && counts[parentAt]) || new Decimal(1);
    const count = times.times(line.requestedQuantity ?? 1).toDecimalPlaces(6);
    counts.push(count);
    const parent = parts[parentAt];
    if (parent?.omission === NOT_FITTED) part.omission = NOT_FITTED;
    if (parent && !times.eq(1) && line.requestedQuantity !== null) {
      isMultiplied = true;
      line.quantityText = `${line.quantityText} for each of ${times.toFixed()}`;
      line.requestedQuantity = count.gt(0) && count.lte(MAX_QUANTITY) ? count.toNumber() : null;
      line.context = [shorten(`${line.quantityText}: ${parent.line.description}`, 200)];
    }
    if (!assemblies.has(part)) continue;
    if (levelAt === -1 && line.quantityText === null && line.partNumbers.length === 0)
      part.omission ??= "A heading or a note";
    if (index === 0 && isOneProduct && line.quantityText === null)
      part.omission ??= "An assembly, whose parts are listed";
    if (line.requestedQuantity === null && !part.omission && !isExtended)
      doubts.push(
        `“${shorten(line.description, 60)}” has no clear quantity, so its parts were counted for one.`,
      );
    const prompt =
      "This is an assembly, and its parts are lines too. Choose No bid to quote only the parts, or choose the assembly and drop its parts.";
    line.doubt = { about: "item", prompt, options: [] };
  }
  const notice = "This parts list has levels. Each part’s quantity was multiplied by that of its assembly.";
  return { notices: isMultiplied ? [notice] : [], doubts: doubts.slice(0, 3) };
}
