import { takeTurns } from "@/lib/platform/process/take-turns";

const CHUNK_LENGTH = 8192;

/** Feeds a parser a little at a time, so that the server keeps answering during a long file. */
export async function* inChunks<Chunk>(whole: {
  length: number;
  slice(start: number, end: number): Chunk;
}): AsyncGenerator<Chunk> {
  const giveWay = takeTurns();
  for (let start = 0; start < whole.length; start += CHUNK_LENGTH) {
    yield whole.slice(start, start + CHUNK_LENGTH);
    await giveWay();
  }
}
