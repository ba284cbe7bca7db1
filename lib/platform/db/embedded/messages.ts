/**
 * Takes a PostgreSQL client's bytes as they come, and gives the messages that they complete. A message is a letter for
 * its type, its length, and its content. The first has no letter.
 */
export function messageReader(): (chunk: Buffer) => Buffer[] {
  let chunks: Buffer[] = [];
  let [typeBytes, missingBytes] = [0, 0];
  return (chunk) => {
    chunks.push(chunk);
    missingBytes -= chunk.length;
    if (missingBytes > 0) return [];

    const messages = [];
    let rest = Buffer.concat(chunks);
    for (;;) {
      const size = typeBytes + (rest.length < typeBytes + 4 ? 4 : rest.readUInt32BE(typeBytes));
      missingBytes = size - rest.length;
      if (missingBytes > 0) break;
      messages.push(rest.subarray(0, size));
      [rest, typeBytes] = [rest.subarray(size), 1];
    }
    chunks = [rest];
    return messages;
  };
}
