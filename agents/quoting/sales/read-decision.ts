import { refusal } from "./read-data";

// Words order or decline only if each of their clauses is one that is listed here. Anything else goes to a person.
// Single words would not do: "we accept your offer" and "please accept our offer" have the same harmless ones.

/** What a reply may repeat of the offer and of its own sender, without changing what it says. */
export type Known = { offerId: string | null; totals: string[]; names: string[] };

const anyOf = (...sources: string[]) => `(?:${sources.join("|")})`;
const clause = (...sources: string[]) => new RegExp(`^${anyOf(...sources)}$`, "i");

const CODE = String.raw`[a-z\d](?:[\w/.-]*[a-z\d])?`;
const LABEL = String.raw`(?:p\.?o\.?|purchase order)(?:[ _]?(?:number|no\b\.?|ref(?:erence)?))?(?: is)?`;
/** "PO number A-17" is A-17, and "PO-17" is PO-17. */
const PO_NUMBER = new RegExp(
  String.raw`\b${LABEL}(?: ?[:#=]+ ?#?| )'?(${CODE})'?|\b(po[-_/]${CODE}|po\d(?:${CODE})?)`,
  "gi",
);
const OFFER_ID = String.raw`(?:offer-)?(Q-\d+)(?:[- ]r(?:ev(?:ision)?)? ?(\d+))?`;
const SOME_LINES = /\b(?:only )?lines? (\d[\w.]*\b(?:(?:, and|,| and) \d[\w.]*\b)*)(?: only)?/gi;
const BREAK = /([.,;:!\n()–—]| - |\b(?:and|because|since|due to|as(?= we | the | it is too ))\b)/i;

const REVISED = "revised|updated|new";
const OFFER = anyOf(
  `(?:(?:the|this|your) )?(?:(?:latest|current|${REVISED}) )?(?:offer|quote|quotation)(?: ${OFFER_ID})?`,
  OFFER_ID,
  "it|this",
);
const GOODS = anyOf(OFFER, `(?:everything|all (?:the )?lines|<lines>)(?: (?:of|on|from) ${OFFER})?`);
const PO = "(?:(?:our|my|the) )?<po>";
const TOTAL = "(?:(?:a|the) )?(?:total (?:of )?)?<total>(?: total| in total| before tax)*";
const HOW = `(?: ${anyOf(
  "in full|now|please|as (?:quoted|offered|is|it stands)",
  `(?:with|under|on|using|against) ${PO}|<po>`,
  `(?:at|for) ${TOTAL}`,
)})*`;
const WE = `(?:we|i)${anyOf(
  " hereby| gladly| formally| (?:wish|want|have decided) to",
  "(?:'d| would) like to",
  "(?:'re|'m| are| am)(?: (?:happy|pleased|glad) to)?",
)}?`;

const ACCEPTS = clause(
  `(?:(?:yes|ok|okay) )?${anyOf(
    `(?:${WE} |(?:happy|pleased|glad) to )?(?:accept|accepting|approve)(?: ${GOODS})?`,
    `(?:${GOODS} (?:is |are )?)?(?:accepted|approved)(?: ${OFFER_ID})?`,
    `(?:please |let's |${WE} )?(?:go ahead|proceed)(?: with (?:${GOODS}|(?:the|our) order))?`,
    `(?:please |${WE} )?(?:(?:place|process|book) (?:(?:the|our|an|this) )?order(?: for ${GOODS})?|order ${GOODS})`,
    `(?:we|i)(?:'ll| will) take ${GOODS}|(?:we|i) agree to ${OFFER}`,
  )}${HOW}`,
);
const COURTESY = clause(
  "|hi|hello|good (?:morning|afternoon)|please|yes|ok|okay|great|perfect|agreed|deal|confirmed",
  `(?:many thanks|thanks|thank you)(?: very much| so much)?(?: for (?:${OFFER}|your help|your business))?`,
  `(?:(?:${OFFER}|that) )?(?:(?:looks|sounds|is|that's) (?:good|great|fine|acceptable)|works)(?: (?:for|to) (?:us|me))?`,
  "(?:(?:best|kind) )?regards|best|sincerely",
);
const DETAIL = clause(
  `(?:(?:please )?use |here is |with |under )?${PO}(?: for (?:the|this) order)?|order`,
  `(?:(?:offer|quote) )?${OFFER_ID}|<lines>|all lines`,
  `total|${TOTAL}`,
  "(?:please )?(?:confirm (?:receipt|(?:the|our) order)|send (?:us )?(?:an?|the) (?:order )?confirmation)",
);

const APOLOGY = clause(
  "sorry|unfortunately|however|never mind",
  "(?:(?:it|this|that)(?:'s| is) )?too (?:expensive|high|late)|(?:we|i) no longer need (?:it|this|these|them)",
);
const DECLINES = clause(
  `(?:(?:but|unfortunately) )*${anyOf(
    `(?:please |${WE} |(?:we|i)(?: must| have to| will| will have to|'ll have to| regretfully) )?` +
      `(?:declin(?:e|ing)|reject|cancel|withdraw)(?: ${OFFER}| (?:the|this|our|my) (?:request|order|rfq|enquiry|inquiry))?`,
    `(?:${OFFER} (?:is )?)?(?:declined|rejected)`,
    `(?:we|i)(?:'ll| will) pass(?: on ${OFFER})?`,
    "(?:we|i) (?:will not|won't) (?:be )?(?:proceed|order|go)(?:ing)?(?: ahead)?",
    "no thank(?:s| you)",
  )}(?: please|(?: at)? this time)?`,
);
/** A reason with any of these may ask for another offer, or be about a part of this one. */
const LEAVES_IT_OPEN =
  /[?\d]|\b(?:if|unless|until|yet|but|however|instead|except|only|rest|keep|ignore|please|send|give|make|try|come back|can you|could|would|counter\w*|re-?quot\w*|revis\w*|lines?|accept)\b/i;

const plain = (words: string) =>
  words
    .replaceAll("’", "'")
    .replaceAll(/["“”*`]/g, "")
    .replaceAll(/[^\S\n]+/g, " ");

const clausesOf = (text: string) =>
  text.split(BREAK).flatMap((part, place) => (place % 2 ? [] : part.trim()));
const ROLE = / ?\b(?:purchasing|procurement)(?: agent| team)?$/i;

function offerIn(words: string): string | undefined {
  const named = [...words.matchAll(new RegExp(OFFER_ID, "gi"))].map(([, number, revision]) =>
    revision ? `${number}-r${revision}` : number,
  );
  if (new Set(named).size > 1) throw refusal("It names more than one offer.");
  return named[0];
}

/** What the words say of an order, if they say nothing else. They may still not accept. */
export function orderIn(words: string, { offerId, totals, names }: Known) {
  const [poNumbers, lines] = [new Set<string>(), Array<string>()];
  const marked = plain(words)
    .replaceAll(PO_NUMBER, (_all, labelled?: string, bare?: string) => {
      poNumbers.add(labelled ?? bare ?? "");
      return "<po>";
    })
    .replaceAll(SOME_LINES, (_all, list: string) => {
      lines.push(...list.split(/, and |, | and /i));
      return "<lines>";
    })
    // Before an acceptance, these words would ask whether there is one.
    .replace(/please confirm\.?\s*$/i, "");
  const signatures = names.flatMap(clausesOf);
  const clauses = clausesOf(totals.reduce((rest, total) => rest.replaceAll(total, "<total>"), marked)).filter(
    (one) => !signatures.includes(one.replace(ROLE, "")),
  );
  // The buyer may believe that its counter has been granted.
  if (offerId?.endsWith("-r1") && new RegExp(REVISED, "i").test(clauses.join())) return null;
  if (!clauses.every((one) => ACCEPTS.test(one) || COURTESY.test(one) || DETAIL.test(one))) return null;
  const accepts = clauses.some((one) => ACCEPTS.test(one));
  return { accepts, offer: offerIn(marked), poNumbers: [...poNumbers], lines };
}

/** Courtesies, a clause that declines, and then any reason. */
export function declineIn(words: string) {
  const parts = plain(words)
    .replace(/\bno, (?=thank)/i, "no ")
    .split(BREAK);
  const isLeadIn = (part: string) => COURTESY.test(part.trim()) || APOLOGY.test(part.trim());
  const place = parts.findIndex((part, index) => index % 2 === 0 && !isLeadIn(part));
  const reason = parts.slice(place + 2).join("");
  if (!DECLINES.test(parts[place]?.trim() ?? "") || LEAVES_IT_OPEN.test(reason)) return null;
  return { offer: offerIn(parts.slice(0, place + 1).join("")), reason: reason.trim() };
}
