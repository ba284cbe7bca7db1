import { anyOf, VAGUE_QUANTITY } from "../item-words";
import { QUANTITY_START } from "./quantity-candidates";

const startsWith = (words: string) => new RegExp(String.raw`^${words}(?![\p{L}\d]|-\w)`, "iu");

export const GREETING = startsWith(
  anyOf(
    "hi hello hey dear greetings good_(?:morning|afternoon|evening|day) morning hallo guten_tag bonjour hola",
  ),
);

const ASKING = anyOf(`
  quote quotation rfq needs? needed wants? requires? like order send supply ship price prices pricing cost do get have add
  take buy purchase looking after stock much availability
`);
const FILLER = anyOf(`
  please pls plz kindly can(?=_(?:you|u|i|we)) could would will do you u i we i'?d we'?d i'?ll we'?ll i'?m we'?re am are is me us also and plus then oh
  to a an your best the(?=_price|_cost) for on of up give provide let know what what'?s how still urgently now request if possible
`);
const CONVERSATION = startsWith(
  `(?:${ASKING}|${FILLER}|${anyOf("our my this that these those it there they hope thanks thank as any all just see attached note last when sorry here")})`,
);
const UP_TO_A_QUANTITY = new RegExp(
  String.raw`^.*?(?:\b(?:${ASKING}|for|on|me|us|also|plus|and)\b(?: about| around| approx\.?| another)?[ ,]|: ) ?(?=${QUANTITY_START}|${VAGUE_QUANTITY}\b)`,
  "iu",
);
const LEAD_IN = new RegExp(String.raw`^(?:(?:${ASKING}|${FILLER})(?:[ ,:]+|$)){1,20}`, "iu");
const ASKS = new RegExp(String.raw`\b${ASKING}\b|^(?:also|and|plus)\b`, "i");

/** A sentence that mentions goods without asking for them. */
const NOT_AN_ORDER = new RegExp(
  String.raw`\b${anyOf(`
    (?:you|we|i)_(?:already_|last_)?(?:sent|shipped|supplied|quoted|bought|ordered|received|returned|had|got) (?:we|i)_(?:still_|already_|only_)?have(?!_a_(?:need|req)|_to)
    do_not don'?t no_longer cancel ignore disregard
  `)}\b`,
  "i",
);

const DETAIL_LABEL = new RegExp(
  String.raw`^${anyOf(`
    from to cc sent date subject attn attention tel telephone phone ph mobile mob cell fax office direct e-?mail web company customer contact buyer
    name account address (?:ship|deliver|bill|invoice)(?:ping|y)?[_-]?(?:to|address|via|date)? (?:need|needed|required|due)[_-]?(?:by|date)?
    (?:our_|your_|customer_)?(?:ref|reference|po|p\\.o\\.|rfq|job|project|enquiry|inquiry|requisition|order|purchase_order|quote)(?:_no\\.?|_number|_ref)?
    terms payment notes? comments? lead_time (?:sub_?|grand_)?total vat tax page
  `)}(?: ?[:\t]|$)|^(?:tel|phone|fax|mob|mobile|cell|ext|page|po|p\.o\.|rfq|ref|job)\b\.? ?(?:no\.?|#|-)? ?[+(]?[a-z-]{0,4}\d[\w\s().+/-]{0,24}$|^[tmfpe]: `,
  "i",
);
const CONTACT =
  /\S@[\w-]+\.\w|^(?:https?:\/\/|www\.)\S+$|^\+?\(?\d{1,4}\)?[ .-]\d{3,4}[ .-]\d{4}$|^\+\d[\d ()-]{8,20}$/i;
const ADDRESS = new RegExp(
  String.raw`^\d{1,6}[a-z]?,? (?:[\p{L}.'-]+ ){1,4}${anyOf("road rd street st avenue ave boulevard blvd lane ln parkway pkwy highway hwy court")}\.?(?:,|$| (?:suite|ste|unit|[NSEW]{1,2}\b))|^p\.? ?o\.? box \d`,
  "iu",
);
const CAPITALISED_ADDRESS =
  /^\d{1,6} (?:\p{Lu}\p{Ll}+ ){1,3}(?:Drive|Dr|Way|Park|Place)(?:\.?,| Suite)|^[\p{L} .]{2,30},? [A-Z]{2},? \d{5}(?:-\d{4})?$/u;

export const isDetail = (text: string) =>
  [DETAIL_LABEL, CONTACT, ADDRESS, CAPITALISED_ADDRESS].some((kind) => kind.test(text));
export const isConversation = (text: string) => CONVERSATION.test(text) || GREETING.test(text);

const ABBREVIATION = anyOf(
  "pcs? ea nos? nr qty approx in ft dia gr pt ref p\\.o mr mrs ms dr st inc co ltd incl min max std galv hex \\p{L}",
);
const SENTENCE_END = new RegExp(String.raw`(?<=[?!]|(?<!(?<![\p{L}\d-])${ABBREVIATION})\.) +(?=\S)`, "iu");

export const sentencesOf = (text: string) => text.split(SENTENCE_END);

const DEADLINE = new RegExp(
  String.raw`[ ,(-]{1,3}(?:(?:needed|required|need (?:it|them|these)|delivered|for delivery|to arrive|due) )?(?:by|before|no later than|within) (?=\d{1,4}(?:[./-]\d|st|nd|rd|th| days| weeks| [a-z]{3,9}(?: \d{4})?$)|the |next |end |tomorrow|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri)(?:day)?\b|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d)[^,;]{0,24}(?:, \d{4})?\)?$| for (?:our )?(?:job|project|po) #?\S+$`,
  "i",
);

/** The part of a sentence that names goods: "Can you do 10 of X by Friday?" gives "10 of X". Null if it asks for none. */
export function goodsIn(sentence: string): string | null {
  const text = sentence.replaceAll("’", "'").replace(DEADLINE, "");
  if (!isConversation(text) || /^an? (?!quot|price)/i.test(text)) return text;
  const opening = GREETING.test(text) ? text.replace(/^[^,:–—-]{0,40}[,:–—-] ?|^\S+ ?/, "") : text;
  const leadIn = LEAD_IN.exec(opening)?.[0] ?? "";
  const upToQuantity = UP_TO_A_QUANTITY.exec(opening)?.[0];
  const namesGoodsFirst =
    upToQuantity &&
    /\d/.test(upToQuantity) &&
    !/\b(?:job|project|po|rfq|ref|order|site)\b/i.test(upToQuantity);
  const lead = upToQuantity && !namesGoodsFirst ? upToQuantity : leadIn;
  if (NOT_AN_ORDER.test(lead) || NOT_AN_ORDER.test(opening.slice(0, lead.length + 12))) return null;
  if (lead !== upToQuantity && !ASKS.test(lead) && !GREETING.test(text))
    return /\b(?:qty|quantity)\b|\d ?(?:pcs|ea)\b/i.test(text) && !/\b(?:we|you|i|is|was|are)\b/i.test(text)
      ? text
      : null;
  return opening.slice(lead.length);
}

export const isChatter = (text: string) =>
  /\b(?:the|these|those|this|them|following|below|above|attached|you|your|we|our|i|me|us|it|is|are|be|when|if|asap|please|delivery|freight|shipping|lead times?|quot(?:e|ation)|rfq|job|project)\b/i.test(
    text,
  );
