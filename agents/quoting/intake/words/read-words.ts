import type { RequestLine } from "@/lib/contracts/reading";
import { takeTurns } from "@/lib/server/take-turns";
import { isSpecific } from "../item-words";
import { guardRows, joinLists, type List, requestLine } from "../list";
import { amend, type Amending, startOfChange } from "./changes/amend";
import { conditionIn } from "./conditions";
import { NUMBERED } from "./cues";
import { isDetail } from "./details";
import { type Draft } from "./drafts";
import { fitUnder, readGoods, type Setting } from "./goods";
import type { Heading } from "./headings";
import { type Entry, withoutListMarkers } from "./list-markers";
import { mentionsIn } from "./mentions";
import { anyHas, has, isMark, type Reader, sentencesOf, type Token, tokenise } from "./tokens";
import { FIELD, unwrapLines } from "./unwrap-lines";

export const SKIP_REASONS = {
  heading: "A heading or a name",
  prose: "Part of the message, with no item in it",
  detail: "A contact, delivery or reference detail",
  signature: "Part of the signature",
};

export function startReading(
  reader: Reader,
  drafts: Draft[],
  options: Pick<Amending, "isReply" | "setsTerms">,
): Amending {
  const context = { headings: [], recent: [], spokenOf: null, topic: [] };
  return {
    ...reader,
    ...options,
    ...context,
    drafts,
    changed: new Set(),
    dropped: [],
    freight: null,
    notes: [],
    unclear: [],
  };
}

type Sentence = { text: string; tokens: Token[] };
type Passage = Entry & { sentences: Sentence[]; isAside: boolean };

const isSpeech = (tokens: Token[]) =>
  tokens.some(
    (token) =>
      has(token, "talk", "ask", "have", "keep") &&
      !/^(?:please|pls|thanks|thx|asap|urgent|needed)$/.test(token.word),
  );

function sentencesIn({ text, isListed }: Entry, reader: Reader): Sentence[] {
  const plain = text
    .replace(/^p\.? ?s\b[.:,]* ?/i, "")
    .replace(FIELD, (label) => (/^q/i.test(label) ? label : ""));
  const texts = sentencesOf(plain);
  guardRows(texts.length);
  const sentences = texts.map((one) => ({ text: one, tokens: tokenise(one, reader) }));
  // "Fill valve, adjustable. Quantity: 150 each." is one item.
  const isOneItem = texts.length > 1 && isListed && sentences.every(({ tokens }) => !isSpeech(tokens));
  return isOneItem ? [{ text: plain, tokens: tokenise(plain, reader) }] : sentences;
}

/** The words of a line that has no quantity, if the lines below need them or it plainly only introduces those. */
function headingIn(passage: Passage, below: Passage[], isFirst: boolean, reading: Amending): Heading | null {
  const { catalog } = reading;
  const mentionsOf = ({ sentences }: Passage, fitOf = catalog.fit) =>
    mentionsIn(sentences.at(-1)?.tokens ?? [], fitOf);
  const [next] = below;
  if (!next || next.isAside || !/\d/.test(below.map(({ text }) => text).join()) || passage.text.length > 300)
    return null;
  const mentions = mentionsOf(passage).filter(
    ({ fit, tokens }) => fit.sharesWord || !fit.hasWord || !NUMBERED.has(tokens[0]?.word ?? ""),
  );
  const isCounted = mentions.some(
    ({ amount, tokens, fit }) =>
      amount &&
      (!has(tokens[0], "a", "vague") || fit.sharesNoun) &&
      (fit.held > 0 || !passage.text.endsWith(":")),
  );
  if (isCounted || mentions.length === 0) return null;

  const known = mentions.filter(({ fit }) => fit.held > 0 && fit.held >= fit.lacking);
  const words = (known.length > 0 ? known : mentions.slice(-1))
    .map(({ description }) => description)
    .join(" ");
  const heading = { words, source: passage.source };
  const fit = catalog.fit(words);
  if (/[:—–-]$/.test(passage.text)) return heading;
  const [first] = mentionsOf(next, fitUnder({ ...reading, headings: [heading] }));
  if (
    !first ||
    fit.hasPartNumber ||
    (fit.isAccepted && !catalog.fit(`${words} ${first.description}`).isAccepted) ||
    (reading.headings.length > 0 && !fit.hasWord && !isFirst && !/\p{L}{3}/u.test(words))
  )
    return null;
  const alone = catalog.fit(first.description);
  const together = catalog.fit(`${words} ${first.description}`);
  const isNeeded =
    first.description !== "" &&
    !alone.hasPartNumber &&
    (first.amount
      ? !alone.hasWord || (together.lacking === 0 && fit.held > 0 && (isFirst || !alone.isAccepted))
      : isFirst && together.lacking === 0 && !fit.isAccepted && !isSpecific(words));
  const isSpoken = passage.sentences.length > 1 || isSpeech(passage.sentences[0]?.tokens ?? []);
  if (
    isNeeded &&
    first.lead.every(({ kind }) => kind === "mark") &&
    (fit.held > 0 || (!isSpoken && first.amount && !passage.isListed))
  )
    return heading;
  return null;
}

const TITLE = /^(?:\p{Lu}\S*(?: (?:\p{Lu}\S*|&|and)){0,3}|.* (?:list|parts|items|order))$/u;

/** A line with no quantity, which is an item if it has a size, a bullet or items for neighbours. */
function isBareItem(
  { text, isListed, sentences }: Passage,
  isAmongItems: boolean,
  isAtEdge: boolean,
  { catalog }: Amending,
): boolean {
  const [{ tokens = [] } = {}, more] = sentences;
  if (
    more ||
    isSpeech(tokens) ||
    (anyHas(tokens, "for") && !catalog.fit(text).sharesNoun) ||
    !tokens.some(({ kind }) => kind === "name" || kind === "number") ||
    isMark(tokens.at(-1), ":,?!")
  )
    return false;
  if (tokens.some(({ kind }) => kind === "noise") || anyHas(tokens.slice(0, 1), "qty", "freight"))
    return false;
  const fit = catalog.fit(text);
  if (
    isListed ||
    (isSpecific(text) && (isAmongItems || fit.held > 0)) ||
    (fit.sharesNoun &&
      fit.lacking === 0 &&
      (isAmongItems || fit.isAccepted) &&
      !(isAtEdge && fit.held === 1 && TITLE.test(text)))
  )
    return true;
  return (
    isAmongItems &&
    !(isAtEdge && (TITLE.test(text) || (fit.held === 0 && catalog.size > 0 && tokens.length > 3))) &&
    tokens.length <= 8
  );
}

function readSentence({ tokens }: Sentence, setting: Setting, reading: Amending): boolean {
  const { drafts, isReply } = reading;
  if (setting === "aside") return readGoods(tokens, setting, reading);
  if (isReply && drafts.length > 0) return amend(tokens, reading);
  const start = startOfChange(tokens);
  const head = tokens.slice(0, start);
  const asksFirst =
    start > 0 &&
    mentionsIn(head, fitUnder(reading)).some(
      ({ amount, fit, lead, tokens: [first] }) =>
        amount && !has(lead.at(-1), "the") && (fit.sharesNoun || (setting === "list" && first === tokens[0])),
    );
  const isQualified =
    has(
      tokens.slice(start).find((token) => !has(token, "talk", "but")),
      "old",
    ) ||
    (tokens[start]?.kind === "number" &&
      setting === "list" &&
      start === 0 &&
      !anyHas(tokens, "more", "swap"));
  if (start === -1 || (drafts.length === 0 && !asksFirst) || (isQualified && (asksFirst || start === 0)))
    return readGoods(tokens, setting, reading);
  const hasGoods = asksFirst && readGoods(head, setting, reading);
  reading.topic = hasGoods ? [] : reading.topic;
  return amend(asksFirst ? tokens.slice(start) : tokens, reading) || hasGoods;
}

/**
 * Reads lines as people write them: lists, sentences and corrections, in any mix. The goods go into `reading.drafts`,
 * and the list that is returned has everything else. `closing` is what stands under the sign-off.
 */
export async function readWords(body: string[], closing: string[], reading: Amending): Promise<List> {
  const giveWay = takeTurns();
  const { drafts } = reading;
  const entries = withoutListMarkers(unwrapLines(body), reading);
  const signature = closing.map((source): Entry => ({
    source,
    text: source,
    isListed: false,
    customerLine: null,
  }));
  const passages: Passage[] = [];
  let [isInAddress, isInPostscript] = [false, false];
  const list = { ...joinLists([]), remarks: entries.map(({ text }) => text) };
  for (const entry of [...entries, ...signature]) {
    await giveWay();
    const isClosing = passages.length >= entries.length;
    isInPostscript =
      isClosing &&
      (/^p\.? ?s\b|^(?:also|oh|and|actually|sorry|one more|forgot)\b/i.test(entry.text) ||
        (isInPostscript && !isDetail(entry.text) && /^[\d-]/.test(entry.text)));
    isInAddress &&= entry.text !== "";
    const address = list.conditions.at(-1);
    if (isInAddress && address && address.text.length < 200 && !/^\d+ ?x /.test(entry.text))
      address.text += `${address.text.endsWith(":") ? "" : ","} ${entry.text}`;
    else if (!isClosing || isInPostscript)
      list.conditions.push(...sentencesOf(entry.text).flatMap(conditionIn));
    passages.push({
      ...entry,
      sentences: sentencesIn(entry, reading),
      isAside: isClosing
        ? !isInPostscript
        : isInAddress ||
          (isDetail(entry.text) && !/^(?:need|quote|order|notes?|comments?|subject):/i.test(entry.text)),
    });
    isInAddress ||=
      !isClosing && /\b(?:(?:ship|deliver|bill|send)(?: it| them)?[ -]to|address):?$/i.test(entry.text);
  }

  const isFilled = (passage: Passage | undefined): passage is Passage =>
    /[\p{L}\d]/u.test(passage?.text ?? "");
  const isOnlyNames =
    !entries.some(({ text }) => /\d/.test(text) && entries.length > 2) &&
    passages.every(({ sentences }) => sentences.every(({ tokens }) => !isSpeech(tokens)));
  let lastItemAt = -2;
  for (const [at, passage] of passages.entries()) {
    if (!isFilled(passage)) continue;
    await giveWay();
    const { source, sentences, isAside, isListed, customerLine } = passage;
    const skip = (reason: string, words = source) => list.skipped.push({ reason, line: requestLine(words) });
    const [isFirst, isLast] = [!isFilled(passages[at - 1]), !isFilled(passages[at + 1])];
    const heading = isAside
      ? null
      : headingIn(passage, passages.slice(at + 1, at + 5).filter(isFilled), isFirst, reading);
    if (heading) {
      const outer = reading.headings
        .filter(
          ({ words }) =>
            !reading.catalog.fit(words).sharesNoun ||
            lastItemAt < 0 ||
            /\ball\b/i.test(reading.headings.at(-1)?.source ?? ""),
        )
        .slice(-1);
      for (const sentence of sentences.slice(0, -1))
        if (!readSentence(sentence, "prose", reading)) skip(SKIP_REASONS.prose, sentence.text);
      Object.assign(reading, { headings: [heading, ...outer], recent: [] });
      skip(SKIP_REASONS.heading, sentences.length > 1 ? sentences.at(-1)?.text : source);
      continue;
    }

    const known = drafts.at(-1);
    const unused = sentences.filter((sentence, index) => {
      const isSpoken = isSpeech(sentence.tokens.slice(0, 3)) || index > 0;
      if (isSpoken && !isListed && isFirst && lastItemAt >= 0) reading.headings = [];
      const before = drafts.length;
      const isUsed = readSentence(
        sentence,
        isAside ? "aside" : isSpoken && !(isListed && index === 0) ? "prose" : "list",
        reading,
      );
      if (drafts.length > before && !reading.isReply) reading.topic = [];
      guardRows(drafts.length);
      return !isUsed;
    });
    const isAmongItems =
      isOnlyNames ||
      lastItemAt === at - 1 ||
      (!isLast && /^\W?\d|\d$/.test(passages[at + 1]?.text ?? "") && !passages[at + 1]?.isAside);
    if (
      unused.length === sentences.length &&
      !isAside &&
      !reading.isReply &&
      isBareItem(passage, isAmongItems, !isOnlyNames && (isFirst || isLast), reading)
    ) {
      if (!readGoods(sentences[0]?.tokens ?? [], "list", reading, "listed"))
        drafts.push({ line: requestLine(passage.text), item: null });
      unused.length = 0;
    }

    const added: RequestLine[] = drafts
      .slice(known ? drafts.lastIndexOf(known) + 1 || drafts.length - 1 : 0)
      .map(({ line }) => line);
    if (added.length > 0) lastItemAt = at;
    for (const line of added)
      Object.assign(
        line,
        { customerLine },
        added.length === 1 &&
          sentences.length === 1 &&
          source.length < 200 &&
          !isSpeech(sentences[0]?.tokens.slice(0, 3) ?? [])
          ? { source }
          : {},
      );
    const reason =
      at >= entries.length && isAside
        ? SKIP_REASONS.signature
        : isAside
          ? SKIP_REASONS.detail
          : SKIP_REASONS.prose;
    for (const { text } of unused) guardRows(skip(reason, sentences.length === 1 ? source : text));
  }
  return list;
}
