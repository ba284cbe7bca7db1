import { kinship, namesWhatItFits, type Code, type Kinship } from "./codes";
import type { ItemCode, ItemReading } from "./read-item";
import type { RequestReading } from "./read-request";

/** A code in the request and a code of the item that are the same, or nearly. */
export type CodeLink = {
  kind: Kinship;
  /** How many characters they begin with in common. */
  shared: number;
  asked: Code;
  own: ItemCode;
  /** Neither side gives it merely as what the item fits. */
  identifies: boolean;
};

export function linkCodes(request: RequestReading, reading: ItemReading): CodeLink[] {
  const links: CodeLink[] = [];
  for (const own of reading.codes) {
    for (const asked of request.runs) {
      const kin = kinship(asked.value, own.value);
      if (!kin) continue;
      const last = links.at(-1);
      if (last?.own === own && last.asked.start === asked.start) {
        // A longer run replaces a shorter one only if its last token continues the code.
        if (kin.shared < asked.value.length) continue;
        links.pop();
      }
      const identifies = !namesWhatItFits(request.text, asked) && !namesWhatItFits(reading.text, own);
      links.push({ ...kin, asked, own, identifies });
    }
  }
  return links;
}
