import { readMeasures, readPackCounts } from "./measures";
import { blankOut, type Stretch } from "./plain-text";
import { ACCESSORIES, SHORTHAND } from "./shorthand";
import { newTerm, type Term } from "./term";

/** A run of letters or of digits. `joined` if nothing parts it from the one before. */
type Piece = Stretch & { text: string; joined: boolean };
type Meaning = Pick<Term, "kind" | "value" | "implied">[];
export type Respell = (word: string) => string;

// Chinese puts no spaces between words, so it is read a character at a time.
const PIECE = /(?:non[- ])?[a-z]+|\d+(?:\.\d+)?|\p{Script=Han}|[\p{L}\p{M}]+/giu;

/** `flanges`, `flanged` and `flange` fall together. Not so `tape` and `tap`, or a seal and a sealed bearing. */
function stem(word: string): string {
  if (word.length < 4 || !/[sed]$/.test(word) || word === "sealed" || word === "shielded") return word;
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=x)es$|(?<![siu])s$/, "")
    .replace(/(?<=.{4})ed?$/, "");
}

function piecesOf(text: string, respell?: Respell): Piece[] {
  const pieces: Piece[] = [];
  PIECE.lastIndex = 0;
  for (let found; (found = PIECE.exec(text));) {
    const [start, end] = [found.index, PIECE.lastIndex];
    const joined = pieces.at(-1)?.end === start;
    const word = found[0].toLowerCase().replace(/^non[- ]/, "non");
    const isWholeWord = respell && !joined && !/\d/.test(text.charAt(end));
    pieces.push({ text: isWholeWord ? respell(stem(word)) : stem(word), start, end, joined });
  }
  return pieces;
}

const extend = (phrase: string, piece: Piece) => phrase + (phrase && !piece.joined ? " " : "") + piece.text;

const MEANINGS = new Map<string, Meaning>();
const OPENINGS = new Set<string>();
for (const [meaning, spellings] of Object.entries(SHORTHAND)) {
  const parts = (meaning.match(/\S+/g) ?? []).map((part) => {
    const [value = "", kind] = part.replace("~", "").split(":").toReversed();
    return { kind: kind ?? "word", value: kind ? value : stem(value), implied: part.startsWith("~") };
  });
  for (const spelling of spellings.split(", ")) {
    let phrase = "";
    for (const piece of piecesOf(spelling)) OPENINGS.add((phrase = extend(phrase, piece)));
    MEANINGS.set(phrase, parts);
  }
}

const ACCESSORY_WORDS = ACCESSORIES.split(" ").map(stem);

export const isAccessory = ({ value }: Term) => ACCESSORY_WORDS.includes(value);

/** Words that are spelt right even if no item uses them. */
export const SHORTHAND_WORDS = new Set(
  [...MEANINGS.keys(), ...ACCESSORY_WORDS].flatMap((phrase) => phrase.split(" ")),
);

/** Everything that a plain text says, in its order. */
export function readTerms(text: string, respell?: Respell): Term[] {
  const measures = readMeasures(text);
  const unmeasured = blankOut(text, measures);
  const packs = readPackCounts(unmeasured);
  const [terms, rest] = [[...measures, ...packs], blankOut(unmeasured, packs)];
  const pieces = piecesOf(rest, respell);
  let readUpTo = 0;
  pieces.forEach((piece, position) => {
    if (piece.start < readUpTo || isNumberLabel(rest, piece)) return;
    const phrase = longestPhrase(pieces, position);
    if (!phrase || isLookalike(rest, piece, phrase.end)) {
      terms.push(plainTerm(piece.text, piece, false));
      return;
    }
    readUpTo = phrase.end;
    for (const { kind, value, implied } of phrase.meaning) {
      terms.push(kind === "word" ? plainTerm(value, phrase, implied) : newTerm(kind, value, phrase, implied));
    }
  });
  return terms.toSorted((a, b) => a.start - b.start);
}

function longestPhrase(pieces: Piece[], from: number) {
  const start = pieces[from]?.start ?? 0;
  let phrase = "";
  let longest: (Stretch & { meaning: Meaning }) | null = null;
  for (let position = from, piece; (piece = pieces[position]); position++) {
    phrase = extend(phrase, piece);
    if (!OPENINGS.has(phrase)) break;
    const meaning = MEANINGS.get(phrase);
    if (meaning) longest = { start, end: piece.end, meaning };
  }
  return longest;
}

/** The "No" of `No. 40` denies nothing. */
const isNumberLabel = (text: string, { text: word, end }: Piece) =>
  word === "no" && !/^[ -][a-z]/i.test(text.slice(end, end + 2));

/** The letter in `S-450`, `TZ5S` or `men's` is no garment size, and an A4 glove is not of stainless steel. */
function isLookalike(text: string, { start, end, joined }: Piece, phraseEnd: number): boolean {
  if (/^a[24]$/i.test(text.slice(start, phraseEnd))) return /\b(?:gloves?|glv|level|paper)\b/i.test(text);
  if (phraseEnd > start + 1) return false;
  return joined || /[\d-]/.test(text.charAt(end)) || /['/]/.test(text.charAt(start - 1));
}

function plainTerm(text: string, stretch: Stretch, implied: boolean): Term {
  if (!/^\d/.test(text)) return newTerm("word", text, stretch, implied);
  const figure = text.includes(".") ? String(Number(text)) : text;
  return {
    kind: "number",
    value: figure,
    figure,
    place: null,
    implied,
    start: stretch.start,
    end: stretch.end,
  };
}
