import type { CatalogIndex } from "../../matching/catalog-index";
import { isPartNumber } from "../item-words";

/** Words that hold for the lines below them. `source` is the line that they stand in. */
export type Heading = { words: string; source: string };

/** Reads words with as many of the headings above them, nearest first, as belong to the same item. */
export function underHeadings(own: string, headings: readonly Heading[], catalog: CatalogIndex) {
  let reading = { description: own, fit: catalog.fit(own), used: [] as Heading[] };
  for (const heading of own ? headings : []) {
    const { description, fit, used } = reading;
    if (
      fit.hasPartNumber ||
      (!fit.sharesWord &&
        own.split(" ").some(isPartNumber) &&
        catalog.fit(`${heading.words} ${own}`).lacking > 0)
    )
      break;
    const alone = catalog.fit(heading.words);
    const longer = `${heading.words} ${description}`;
    const together = catalog.fit(longer);
    const isNamed = fit.sharesNoun || (fit.hasWord && fit.lacking > 0);
    // Under "Stainless:" a nut is stainless even if none is stocked. Under "Valves:" a nut is just a nut.
    const onlyQualifies = alone.lacking === 0 && !alone.hasWord && used.length === 0;
    const isNeeded = !isNamed && used.length === 0 && !fit.isAccepted;
    if ((together.lacking <= fit.lacking && fit.held > 0) || onlyQualifies || isNeeded)
      reading = { description: longer, fit: together, used: [...used, heading] };
  }
  return reading;
}
