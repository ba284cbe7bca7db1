import type { Quote } from "@/lib/contracts/quote";

// A large quote's lines travel in blocks, each named by a digest, so that a client is sent only those that it lacks.

const BLOCK_LINES = 50;

type Lines = Quote["lines"];
type Blocks = Pick<Quote, "lines" | "lineBlocks">;

const blocksOf = (lines: Lines) =>
  Array.from({ length: Math.ceil(lines.length / BLOCK_LINES) }, (_, index) =>
    lines.slice(index * BLOCK_LINES, (index + 1) * BLOCK_LINES),
  );

export function omitKnownLines(lines: Lines, known: string[], digestOf: (block: Lines) => string): Blocks {
  if (lines.length <= BLOCK_LINES) return { lines };
  const blocks = blocksOf(lines).map((block) => ({ block, digest: digestOf(block) }));
  return {
    lines: blocks.flatMap(({ block, digest }) => (known.includes(digest) ? [] : block)),
    lineBlocks: blocks.map(({ digest }) => digest),
  };
}

/** `earlier` is the copy whose `lineBlocks` the request named as known. */
export function restoreLines({ lines, lineBlocks }: Blocks, earlier: Blocks | undefined): Lines {
  if (!lineBlocks || !earlier?.lineBlocks) return lines;
  const known = new Map(blocksOf(earlier.lines).map((block, index) => [earlier.lineBlocks?.[index], block]));
  const sent = blocksOf(lines);
  return lineBlocks.flatMap((digest) => known.get(digest) ?? sent.shift() ?? []);
}
