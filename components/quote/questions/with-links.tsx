/** Captured, so that splitting keeps it. A sentence's own punctuation is left outside. */
const ADDRESS = /(https?:\/\/[^\s"<>]*[^\s"<>.,;:!?)'])/;

/** An agent may name the page on which to authorize it. A link shows its whole address, so nothing is disguised. */
export function WithLinks({ text }: { text: string }) {
  return text.split(ADDRESS).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <a key={index} href={piece} target="_blank" rel="noreferrer" className="link">
        {piece}
      </a>
    ),
  );
}
