import { isPartNumber } from "../item-words";
import { requestLine } from "../list";
import { addContext, doubtItem, type Draft, setItem } from "./drafts";
import type { Scope } from "./goods";
import { underHeadings } from "./headings";
import type { Mention } from "./mentions";
import { anyHas, has, textOf } from "./tokens";
import { saysSame } from "./wanted";

const MOST_RELATED = 40;
const GROUP_SIZES: Record<string, number> = { both: 2, two: 2, three: 3, four: 4 };

export function sourceOf({ lead, tokens }: Mention): string {
  const ditto = lead.findLastIndex((token) => has(token, "same", "halve"));
  return textOf([...(ditto === -1 ? [] : lead.slice(ditto)), ...tokens]);
}

function draftFor(mention: Mention, description: string): Draft {
  return {
    line: requestLine(sourceOf(mention), { description, partNumbers: mention.partNumbers }),
    item: null,
  };
}

/** The mention by itself, with its headings. */
export function ownDraft(mention: Mention, { headings, catalog, language }: Scope): Draft {
  const [nearest] = headings;
  const unit = mention.amount?.unit ?? nearest?.unit ?? null;
  const { description, fit, used } = underHeadings(mention.description, unit, headings, catalog);
  if (nearest?.parts.length === 0) used.add(nearest);
  const draft = { ...draftFor(mention, description), item: fit.isAccepted ? fit.item : null };
  // The catalog cannot judge the foreign word in "rodamientos 6305 ZZ".
  const codes = description.replace(/(?<!\S)\p{L}\p{Ll}{3,}(?!\S)/gu, "").trim();
  const byCode = language && !draft.item && codes.split(" ").some(isPartNumber) ? catalog.fit(codes) : null;
  if (byCode?.isAccepted && byCode.item) setItem(draft, byCode.item);
  for (const heading of used) {
    addContext(draft, heading.source);
    draft.line.requestedUnit ??= heading.unit;
  }
  if (saysSame(mention)) addContext(draft, draft.line.source);
  return draft;
}

/** The 220 of "likewise 220" is no quantity where the item before comes in that size too. */
export function asSize(mention: Mention, { recent, catalog }: Scope): Mention | null {
  const [base, [number, more]] = [recent.at(-1)?.item, mention.tokens];
  if (!base || !saysSame(mention) || more || number?.kind !== "number") return null;
  const relative = catalog.relativeOf(base, number.text);
  return relative?.isSameKind && relative.item !== base
    ? { ...mention, amount: null, description: number.text, fit: catalog.fit(number.text) }
    : null;
}

/** The lines that a mention follows on from. In a reply none was just spoken of, so it is the one that has such a relative. */
function basesFor(mention: Mention, earlier: Draft[], { recent, spokenOf, drafts, catalog }: Scope): Draft[] {
  const { lead, tokens, closing, description, fit } = mention;
  const cues = [...lead, ...tokens, ...closing];
  const isOfGroup = anyHas(cues, "group")
    ? anyHas(cues, "same", "each")
    : anyHas(cues, "same") && anyHas(cues, "each");
  if (isOfGroup && !fit.sharesNoun) {
    const size = cues.map(({ word }) => GROUP_SIZES[word.split("_").at(-1) ?? ""]).find(Boolean);
    return size ? [...drafts, ...earlier].slice(-size) : earlier.length > 0 ? earlier : recent;
  }
  const before = spokenOf ?? earlier.at(-1) ?? recent.at(-1);
  const relativeOf = ({ item }: Draft) => item && description && catalog.relativeOf(item, description);
  if (before && (!before.item || relativeOf(before) || !description)) return [before];

  const related = drafts
    .slice(-MOST_RELATED)
    .concat(earlier)
    .filter((draft) => {
      const relative = relativeOf(draft);
      return relative && (relative.isSameKind || saysSame(mention) || !before);
    });
  const isAgreed = new Set(related.map((draft) => (relativeOf(draft) || null)?.item)).size === 1;
  return isAgreed ? related.slice(-1) : before ? [before] : [];
}

/** "The same" repeats the quantity too. Boxes of one kind are no measure for another. */
function repeatQuantity(
  { line }: Draft,
  { line: base }: Draft,
  { lead, tokens, closing }: Mention,
  isSameKind: boolean,
): void {
  if (base.requestedQuantity === null || (!isSameKind && (base.requestedUnit ?? "each") !== "each")) return;
  const cues = [...lead, ...tokens, ...closing];
  line.requestedQuantity =
    base.requestedQuantity * (anyHas(cues, "halve") ? 0.5 : anyHas(cues, "double") ? 2 : 1);
  line.requestedUnit = base.requestedUnit;
}

/**
 * The lines for a mention. One that does not name its item borrows from the lines before: "same in blue",
 * "4 in 1 inch", "nuts to match". `earlier` is those of the same sentence.
 */
export function draftsFor(mention: Mention, earlier: Draft[], isInSeries: boolean, scope: Scope): Draft[] {
  const { catalog, headings } = scope;
  const { description: words, fit, tokens, closing, amount } = mention;
  const own = ownDraft(mention, scope);
  const isDitto = saysSame(mention);
  const isNameless = !fit.hasWord && !tokens.some(({ text }) => isPartNumber(text));
  const isIncomplete =
    !own.item &&
    fit.lacking === 0 &&
    (isInSeries ||
      !fit.sharesNoun ||
      earlier.length > 0 ||
      scope.recent.length === 0 ||
      scope.spokenOf !== null);
  const isOfThePast = anyHas(closing, "have");
  const isUnderHeading = headings.length > 0 && own.line.description !== words;
  if (
    fit.hasPartNumber ||
    isOfThePast ||
    (!isDitto && (own.item || isUnderHeading || !(isNameless || isIncomplete)))
  )
    return [own];

  const borrowed = basesFor(mention, earlier, scope).map((base) => {
    const relative =
      base.item && (words ? catalog.relativeOf(base.item, words) : { item: base.item, isSameKind: true });
    const together = catalog.fit(`${base.line.description}, ${words}`, amount?.unit);
    const isCompleted = !base.item && together.lacking === 0;
    const item =
      relative && (relative.isSameKind || isDitto || isInSeries || anyHas(closing, "per"))
        ? relative.item
        : isCompleted && together.isAccepted
          ? together.item
          : null;
    const isOwnName = fit.sharesNoun || (fit.hasWord && !isDitto && !isCompleted);
    if (!item && isOwnName && !(isDitto && !amount)) return own;

    const [firstPart] = base.line.description.split(", ");
    const draft = draftFor(
      mention,
      isOwnName
        ? words
        : (item?.name ?? (isCompleted ? `${base.line.description}, ${words}` : `${firstPart}, ${words}`)),
    );
    addContext(draft, base.line.source);
    if (item) setItem(draft, item);
    else if (own.item) setItem(draft, own.item);
    else if (!isCompleted && !isOwnName)
      doubtItem(draft, `This follows on from “${base.line.source}”. Which item is it?`);
    if (isDitto && !(amount && own.item))
      repeatQuantity(draft, base, mention, relative?.isSameKind ?? !fit.sharesNoun);
    return draft;
  });
  // "Blades to go with those handles" asks for no more handles.
  const isOnList = ({ item }: Draft) =>
    !amount &&
    has(mention.lead.at(-1), "the") &&
    scope.drafts.slice(-MOST_RELATED).some((other) => item && other.item === item);
  return borrowed.length > 0 ? [...new Set(borrowed)].filter((draft) => !isOnList(draft)) : [own];
}
