import { baseUnitsIn } from "../../../matching/base-units";
import type { Draft } from "../drafts";
import { anyHas, has } from "../tokens";
import type { Action } from "./actions";
import type { Amending } from "./amend";
import { NotUnderstood, swapped } from "./apply";
import type { Clause } from "./clauses";
import type { Targets } from "./targets";

/** These can be done to several lines at once. One quantity or price for several has to say "each". */
const FOR_SEVERAL: Action[] = ["drop", "discount", "swap", "times"];
const MOST_TRIED = 50;

function several(lines: Draft[], isMeant: boolean): Draft[] {
  if (lines.length > 1 && !isMeant) throw new NotUnderstood(`It fits ${lines.length} lines.`);
  return lines;
}

/** The lines that an action is for: those named, or all, or those last spoken of. */
export function chooseLines(action: Action, clause: Clause, targets: Targets, amending: Amending): Draft[] {
  const { drafts, mentioned, spared, catalog } = amending;
  const { says, tokens, lineNumbers } = clause;
  const { lines, variation, excepted, strangers } = targets;
  const isForEach = says("all", "each") || lineNumbers.length > 1;
  const canSwap = (draft: Draft) => swapped(draft, variation, catalog)?.isSameKind;
  const named = lines.filter((draft) => !excepted.includes(draft));
  // Of a cable and its clips, only the cable comes in feet.
  const requestedUnit =
    clause.amounts[0]?.unit ?? (typeof clause.money?.per === "string" ? clause.money.per : null);
  const soldSo = named.filter(({ item }) => !item || !requestedUnit || baseUnitsIn(item, { requestedUnit }));
  if (lines.length > 0)
    return several(
      soldSo.length > 0 ? soldSo : named,
      isForEach || (targets.isPlural && FOR_SEVERAL.includes(action)),
    );

  const isNamedOtherwise =
    !(action === "discount" && says("all")) &&
    strangers.some(
      ({ lead, tokens: own }) =>
        anyHas(own, "the") ||
        has(lead.at(-1), "the", "drop", "up", "down", "except") ||
        lead.at(-1)?.word === "no" ||
        (lead.length === 0 && !says("it", "all")),
    );
  if (lineNumbers.length > 0 || isNamedOtherwise || (variation && action !== "swap" && action !== "set"))
    throw new NotUnderstood("No line fits it.");

  // "Make it 6 coils" is for the line that comes in coils.
  const inThatUnit = drafts
    .slice(-MOST_TRIED)
    .filter(
      ({ line, item }) =>
        requestedUnit && requestedUnit !== "each" && (line.requestedUnit ?? item?.unit) === requestedUnit,
    );
  if (inThatUnit.length === 1 && amending.topic.every((draft) => !drafts.includes(draft))) return inThatUnit;

  const topic = amending.topic.filter((draft) => drafts.includes(draft));
  const pointsAtTopic =
    topic.length > 0 && tokens.some(({ word }) => /^(?:both|each|them|those|these|em)$/.test(word));
  const isForAll =
    (says("all", "rest") && !pointsAtTopic && (amending.isReply || !says("each"))) ||
    excepted.length > 0 ||
    (action === "discount" && !says("it") && (topic.length === 0 || says("talk")));
  if (isForAll) {
    if (says("rest") && mentioned.size + excepted.length === 0)
      throw new NotUnderstood("It does not say which lines are the rest.");
    const all = drafts.filter(
      (draft) => !excepted.includes(draft) && !spared.has(draft) && !(says("rest") && mentioned.has(draft)),
    );
    const fitting = variation ? all.slice(-MOST_TRIED).filter(canSwap) : all;
    return fitting.length > 0 ? fitting : all;
  }
  const isOne = tokens.some(({ word }) => /^(?:it|take_it_off|that_one)$/.test(word));
  if (topic.length > 0) return several(topic, isForEach || (FOR_SEVERAL.includes(action) && !isOne));

  const recent = amending.recent.filter((draft) => drafts.includes(draft));
  if (says("each") && recent.length > 0) return recent;
  const last = recent.slice(-1);
  if (!variation && last.length > 0) return last;
  // A bare "in blue" or "5000K" is for the line that it answers, or the only one that it can change.
  const fitting = variation ? drafts.slice(-MOST_TRIED).filter(canSwap) : drafts;
  const open = fitting.filter(({ item }) => !item);
  if (last.some((draft) => fitting.includes(draft))) return last;
  if (open.length === 1 && variation) return open;
  if (fitting.length === 1 || (fitting.length > 1 && (says("it") || pointsAtTopic) && action === "times"))
    return [...fitting];
  throw new NotUnderstood("It does not say which line.");
}
