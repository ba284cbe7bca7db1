import type { Comparison } from "./compare";
import type { Stretch } from "./plain-text";
import type { RequestReading } from "./read-request";
import { isAmong, type Term } from "./term";

const MOST_PHRASES = 3;

/** What sets a candidate apart from the request, and from the other candidates that fit as well. */
export function difference(
  request: RequestReading,
  candidate: Comparison,
  all: readonly Comparison[],
): string | null {
  const { reading, conflicts, unmentioned, unconfirmed } = candidate;
  const peers = all.filter((other) => other !== candidate && other.unconfirmed.length <= unconfirmed.length);
  const own = conflicts.map((conflict) => conflict.own);
  const apart = unmentioned.filter(
    (term) => !own.includes(term) && peers.some((peer) => !isAmong(term, peer.reading.terms)),
  );

  if (conflicts.length > 0) {
    const contrasts = conflicts.map(({ asked, own }) => {
      const [has, wants] = [quote(reading.text, [own]), quote(request.text, [asked])];
      const unit = /^[\d./-]+$/.test(wants) ? (/\d( ?(?:mm|in))$/.exec(has)?.[1] ?? "") : "";
      return `${has}, not ${wants}${unit}`;
    });
    const hasTwin = peers.some((peer) => own.every((term) => isAmong(term, peer.reading.terms)));
    const rest = hasTwin
      ? quote(
          reading.text,
          apart.filter((term) => !own.some(({ end }) => end === term.end)),
        )
      : "";
    return [...new Set([...contrasts, rest])].filter(Boolean).slice(0, 2).join("; ");
  }
  if (apart.length > 0) return quote(reading.text, apart);
  if (unconfirmed.length > 0) return `No mention of ${quote(request.text, unconfirmed)}`;

  const inDetails = reading.details.filter((term) =>
    peers.some((peer) => !isAmong(term, peer.reading.details)),
  );
  if (inDetails.length > 0) return quote(reading.text, inDetails);
  return quote(reading.text, unmentioned) || null;
}

/** The terms as they are written, with neighbours joined into phrases. */
function quote(text: string, terms: readonly Term[]): string {
  const phrases: Stretch[] = [];
  for (const { start, end } of terms.toSorted((a, b) => a.start - b.start)) {
    const last = phrases.at(-1);
    if (last && /^[ x/-]{0,3}$/i.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else phrases.push({ start, end });
  }
  const written = new Set(phrases.map(({ start, end }) => text.slice(start, end)));
  return [...written].slice(0, MOST_PHRASES).join(", ");
}
