import type { Stretch } from "./plain-text";

/** A run of letters or of digits. `joined` if nothing parts it from the one before. */
export type Piece = Stretch & { text: string; joined: boolean };
export type Respell = (word: string) => string;

// Chinese puts no spaces between words, so it is read a character at a time.
const PIECE = /(?:non[- ])?[a-z]+|\d+(?:\.\d+)?|\p{Script=Han}|[\p{L}\p{M}]+/giu;

/** `flanges`, `flanged` and `flange` fall together. Not so `tape` and `tap`, or a seal and a sealed bearing. */
export function stem(word: string): string {
  if (word.length < 4 || !/[sed]$/.test(word) || word === "sealed" || word === "shielded") return word;
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=x)es$|(?<![siu])s$/, "")
    .replace(/(?<=.{4})ed?$/, "");
}

export function piecesOf(text: string, respell?: Respell): Piece[] {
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

/** Finds phrases in a text, whatever their case, punctuation or number. */
export class Phrases<Meaning> {
  private readonly meanings = new Map<string, Meaning[]>();
  private readonly openings = new Set<string>();

  constructor(entries: Iterable<{ spelling: string; meaning: Meaning }>) {
    for (const { spelling, meaning } of entries) {
      let phrase = "";
      for (const piece of piecesOf(spelling)) this.openings.add((phrase = extend(phrase, piece)));
      this.meanings.set(phrase, [...(this.meanings.get(phrase) ?? []), meaning]);
    }
  }

  words = () => [...this.meanings.keys()].flatMap((phrase) => phrase.split(" "));

  /** The phrases that begin at a piece, the longest first. */
  at(pieces: Piece[], from: number) {
    const start = pieces[from]?.start ?? 0;
    const found: (Stretch & { meaning: Meaning })[] = [];
    for (let position = from, phrase = "", piece; (piece = pieces[position]); position++) {
      phrase = extend(phrase, piece);
      if (!this.openings.has(phrase)) break;
      const { end } = piece;
      found.unshift(...(this.meanings.get(phrase) ?? []).map((meaning) => ({ start, end, meaning })));
    }
    return found;
  }

  /** Those that are whole words of the text. */
  in(text: string, respell?: Respell) {
    const pieces = piecesOf(text, respell);
    return pieces
      .flatMap(({ joined }, position) => (joined ? [] : this.at(pieces, position)))
      .filter(
        ({ start, end }) =>
          !/[./\d][./-]$/.test(text.slice(0, start)) && !/^[./-]?\d|^["'\p{L}]/u.test(text.slice(end)),
      );
  }
}
