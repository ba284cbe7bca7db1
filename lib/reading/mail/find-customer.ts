import type { Customer } from "@/lib/contracts/customer";
import type { Sender } from "@/lib/contracts/reading";
import { plainForms } from "../files/decode-text";
import { anyOf, setOf } from "../item-words";
import { sentencesOf } from "../words/scan";
import { splitMessage } from "./split-message";

const EDGE_ROWS = 12;

/** No part of a name: legal forms, and words that people put in or leave out. */
const OPTIONAL = setOf(`
  the and inc incorporated llc llp lp ltd limited co corp corporation company plc pty gmbh mbh kg ag ug bv nv sa sas sarl srl sl spa
`);

/** What a title, a subject or a signature has beside the name. */
const BESIDE_A_NAME = setOf(`
  re fw fwd aw wg rfq request requisition quote quotation price pricing enquiry inquiry bid order purchase po no bom bill of
  materials material parts spares spare supplies stock restock list sheet form new urgent for from at with this is here
  purchasing procurement maintenance engineering stores dept department team manager buyer plant thanks thx regards
  anfrage bestellung demande de devis solicitud cotizacion
`);

const OWN_LABEL = new RegExp(
  `^${anyOf("from von de subject betreff objet asunto company(?:_name)? customer(?:_name)? firma account (?:bill|sold|invoice)_to requested_by")}$`,
  "i",
);
const OTHER_PARTY = new RegExp(
  `^${anyOf(`
    (?:(?:ship|deliver|delivery|send)[_-])?(?:to|address) cc attn attention job(?:_?site)? project site client end_user owner
    vendor supplier manufacturer mfr brand make competitor
  `)}$`,
  "i",
);

const ITEM_ROW = /^\W{0,3}\d+ ?[x×]? \S|(?:^|\t)\d{1,4}(?:\t.*\t|$)|\t.*\t\d{1,4}(?:\t|$)|\s[x×] ?\d/i;
const SEPARATOR = /\t| {3,}| [|•·/–—-]+ |[|•·–—()<>[\]]|(?<=:)/;
const SHARED_MAIL = /^(gmail|googlemail|outlook|hotmail|live|yahoo|icloud|aol|proton|protonmail|gmx|web)\./;

const wordsOf = (text: string) =>
  (
    text
      .toLowerCase()
      .normalize("NFD")
      .replaceAll(/\p{M}|['’]|(?<=\b\p{L})\./gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).filter((word) => !OPTIONAL.has(word));

const isBeside = (word: string) => BESIDE_A_NAME.has(word) || /\d/.test(word);

/** "Luis Ferrante, Buyer, Bexmoor" is a signature, and "Our neighbour, Bexmoor, sent us" is not. */
function isSpeech(sentence: string): boolean {
  const small = (sentence.match(/(?<!\S)\p{Ll}+(?=[,.?!]?(?:\s|$))/gu) ?? []).flatMap(wordsOf);
  return small.filter((word) => !isBeside(word)).length > (/\p{Lu}/u.test(sentence) ? 1 : 4);
}

/** The phrases that may be the sender's own name: those of the subject, the letterhead, the title and the signature. */
export function namesIn(text: string): string[] {
  const rows = plainForms(text).split("\n");
  const filled = rows.map((row) => row.replace(/^[\s>]+/, "").slice(0, 300)).filter(Boolean);
  const signature = splitMessage(rows).signature.slice(0, EDGE_ROWS);
  const isAtEdge = (_: string, at: number) => at < EDGE_ROWS || at >= filled.length - EDGE_ROWS;

  let before = "";
  return [...filled.filter(isAtEdge), ...signature].flatMap((row) => {
    let isForeign = OTHER_PARTY.test(before);
    const parts = sentencesOf(row)
      .filter((sentence) => !ITEM_ROW.test(sentence) && !/^(?:dear|hi|hello)\b/i.test(sentence))
      .filter((sentence) => OWN_LABEL.test(row.split(":")[0] ?? "") || !isSpeech(sentence))
      .flatMap((sentence) => sentence.split(SEPARATOR))
      .map((part) => part.trim())
      .filter(Boolean);
    before = "";
    return parts.flatMap((part) => {
      before = part.replace(/ ?:$/, "");
      if (OWN_LABEL.test(before)) isForeign = false;
      else if (OTHER_PARTY.test(before)) isForeign = true;
      else if (before !== part) isForeign ||= !wordsOf(part).every(isBeside);
      else if (!isForeign) return part.split(",");
      return [];
    });
  });
}

/** Whether the words are the customer's name, with nothing around it but a title's words or their contact's name. */
function isNamedBy(words: string[], name: string, contact: string[]): boolean {
  const isOther = (word: string) => !isBeside(word) && !contact.includes(word);
  const [first, last] = [words.findIndex(isOther), words.findLastIndex(isOther)];
  for (let from = 0; from <= (first === -1 ? words.length : first); from++) {
    for (let to = Math.max(from, last) + 1; to <= words.length; to++)
      if (words.slice(from, to).join("") === name) return !words.slice(from, to).every(isBeside);
  }
  return false;
}

export const domainOf = (email: string) => email.toLowerCase().split("@")[1];

type Known = Pick<Customer, "name" | "contact" | "email"> & { otherEmails?: string[] };

function customerNamed<One extends Known>(
  customers: readonly One[],
  { company, email }: Sender,
  names: string[],
) {
  const phrases = [company ?? "", ...names].map(wordsOf).map((words) => ({ words, key: words.join("") }));
  const [customer, another] = customers.filter(({ name, contact }) => {
    const own = wordsOf(name).join("");
    return phrases.some(({ words, key }) => key.includes(own) && isNamedBy(words, own, wordsOf(contact)));
  });
  if (!customer || another) return null;

  // A contractor's subject or title may name the plant that the goods are for.
  const name = wordsOf(customer.name);
  if (company) return phrases[0]?.key.includes(name.join("")) ? customer : null;
  const domain = email && domainOf(email);
  return !domain || SHARED_MAIL.test(domain) || domain.includes(name[0] ?? "") ? customer : null;
}

/** The wrong customer means wrong prices, so only a single exact fit counts. */
export function findCustomer<One extends Known>(
  customers: readonly One[],
  sender: Sender,
  names: string[],
): One | null {
  const domain = sender.email && domainOf(sender.email);
  const withAddress = (fits: (email: string) => unknown) =>
    customers.filter(({ email, otherEmails = [] }) => [email, ...otherEmails].some(fits));
  const byMail = [
    withAddress((email) => email.toLowerCase() === sender.email?.toLowerCase()),
    withAddress((email) => domain && !SHARED_MAIL.test(domain) && domainOf(email) === domain),
  ];
  return byMail.find((fits) => fits.length === 1)?.[0] ?? customerNamed(customers, sender, names);
}
