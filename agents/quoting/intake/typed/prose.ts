import { anyOf, isSpecific, VAGUE_QUANTITY } from "../item-words";
import { QUANTITY_START } from "./quantity-forms/form";

const startsWith = (words: string) => new RegExp(String.raw`^${words}(?![\p{L}\d]|-\w)`, "iu");

const GREETING = startsWith(
  anyOf(
    "hi hello hey dear greetings good_(?:morning|afternoon|evening|day) morning hallo guten_tag bonjour hola",
  ),
);

const ASKING = anyOf(`
  quote quotation rfq needs? needed wants? requires? like order reorder send supply ship price prices pricing cost do get have add
  take buy purchase looking after stock much availability
`);
const FILLER = anyOf(`
  please pls plz kindly can(?=_(?:you|u|i|we)) could would will do you u i we i'?d we'?d i'?ll we'?ll i'?m we'?re am (?<=we_)are (?<=what_|much_)is over me us also and plus then oh
  to a an your best the(?=_) for on of up give provide let know what what'?s how still urgently now request if possible
`);
const CONVERSATION = startsWith(
  `(?:${ASKING}|${FILLER}|${anyOf("our my this that these those it there they hope thanks thank as any all just see attached note last when sorry here")})`,
);
const UP_TO_A_QUANTITY = new RegExp(
  String.raw`^.*?(?:\b(?:${ASKING}|for|on|me|us)\b(?: about| around| approx\.?| another)?[ ,]|: ) ?(?=${QUANTITY_START}|${VAGUE_QUANTITY}\b)`,
  "iu",
);
const UP_TO_A_NEED = new RegExp(
  String.raw`^.*?\b(?:needs?|wants?|requires?|quote|send|supply|order|(?:price|pricing|quote|quotation) (?:for|on)|looking for)(?: me| us)?(?: about| around| another)?:? (?=${QUANTITY_START}|${VAGUE_QUANTITY}\b)`,
  "iu",
);
const LEAD_IN = new RegExp(String.raw`^(?:(?:${ASKING}|${FILLER})(?:[ ,:]+|$)){1,20}`, "iu");
const ASKS = new RegExp(String.raw`\b${ASKING}\b|^(?:also|and|plus)\b`, "i");

/** A sentence that mentions goods without asking for them. */
const NOT_AN_ORDER = new RegExp(
  String.raw`\b${anyOf(`
    (?:you|we|i)_(?:already_|last_)?(?:sent|shipped|supplied|quoted|bought|ordered|received|returned|had|got) (?:we|i)_(?:still_|already_|only_)?have(?!_a_(?:need|req)|_to)
    if_you_have do_not don'?t no_longer cancel ignore disregard
  `)}\b`,
  "i",
);

const DETAIL_LABEL = new RegExp(
  String.raw`^${anyOf(`
    from to cc sent date subject attn attention tel telephone phone ph mobile mob cell fax office direct e-?mail web company customer contact buyer
    name account address (?:ship|deliver|bill|invoice)(?:ping|y)?[_-]?(?:to|address|via|date)? (?:need|needed|required|due)[_-]?(?:by|date)?
    (?:our_|your_|customer_)?(?:ref|reference|po|p\\.o\\.|rfq|job|project|enquiry|inquiry|requisition|order|purchase_order|quote)(?:_no\\.?|_number|_ref)?
    liefertermin terms payment notes? comments? lead_time (?:sub_?|grand_)?total vat tax page
  `)}(?: ?[:\t]|$)|^(?:tel|phone|fax|mob|mobile|cell|ext|page|po|p\.o\.|rfq|ref|job|account|acct)\b\.? ?(?:no\.?|#|-)? ?[+(]?[a-z-]{0,4}\d[\w\s().+/-]{0,24}$|^[tmfpe]: `,
  "i",
);
const CONTACT =
  /\S@[\w-]+\.\w|^(?:https?:\/\/|www\.)\S+$|^\+?\(?\d{1,4}\)?[ .-]\d{3,4}[ .-]\d{4}(?: ?(?:x|ext\.?) ?\d{1,5})?$|^\+\d[\d ()-]{8,20}$/i;
const ADDRESS = new RegExp(
  String.raw`^\d{1,6}[a-z]?,? (?:[\p{L}.'-]+ ){1,4}${anyOf("road rd street st avenue ave boulevard blvd lane ln parkway pkwy highway hwy court")}\.?(?:,|$| (?:suite|ste|unit|[NSEW]{1,2}\b))|^p\.? ?o\.? box \d|^(?:building|bldg|unit|suite|dock|bay|floor) \d{1,3}[a-z]?(?:,|$)`,
  "iu",
);
const CAPITALISED_ADDRESS =
  /^\d{1,6} (?:\p{Lu}\p{Ll}+ ){1,3}(?:Drive|Dr|Way|Park|Place)(?:\.?,| Suite)|^[\p{L} .]{2,30},? [A-Z]{2},? \d{5}(?:-\d{4})?$/u;

const DATE_OR_TERMS =
  /^(?:\d{1,4}[./-]\d{1,2}[./-]\d{2,4}|(?:\p{L}+,? )?(?:\d\d?(?:st|nd|rd|th)? \p{L}{3,9}|\p{L}{3,9} \d\d?(?:st|nd|rd|th)?),? 20\d\d|net ?\d\d)$/iu;

export const isDetail = (text: string) =>
  [DETAIL_LABEL, DATE_OR_TERMS, CONTACT, ADDRESS, CAPITALISED_ADDRESS].some((kind) => kind.test(text));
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
  const opening = GREETING.test(text)
    ? text.replace(/^[^,:–—\d-]{0,40}[,:–—-] ?|^(?:good )?\S+ ?/i, "")
    : text;
  const leadIn = LEAD_IN.exec(opening)?.[0] ?? "";
  const asks = ASKS.test(leadIn) && !NOT_AN_ORDER.test(leadIn);
  const upToQuantity = (asks ? UP_TO_A_QUANTITY : UP_TO_A_NEED).exec(opening)?.[0];
  const between = upToQuantity?.slice(leadIn.length) ?? "";
  const passesOverGoods = asks
    ? between !== "" && !ABOUT_THE_JOB.test(between) && (isSpecific(between) || !isChatter(between))
    : !isConversation(opening) && /\d/.test(between);
  const lead = upToQuantity && !passesOverGoods ? upToQuantity : asks ? leadIn : null;
  if (lead === null) return isConversation(opening) && isSpeech(opening) ? null : opening;
  const lastClause = lead.split(/\b(?:but|so|and)\b|,/).at(-1) ?? "";
  return NOT_AN_ORDER.test(lastClause) ? null : opening.slice(lead.length);
}

export const ABOUT_THE_JOB = /\b(?:job|project|po|rfq|ref|order|site|quote)\b/i;

/** "All thread rod" and "U bolt" only start like sentences. */
const isSpeech = (text: string) =>
  /\b(?:we|you|i|me|us|is|are|was|were|be|please|thanks?|not|don't|attached)\b(?!-)/i.test(text);

export const isChatter = (text: string) =>
  /^(?:by|before|in|to)\b|\b(?:the|these|those|this|them|following|below|above|attached|you|your|we|our|i|me|us|it|is|are|be|when|if|asap|please|deliver(?:y|ed)?|on site|in stock|cheers|regards|thanks|valid|budget|freight|shipping|lead times?|quot(?:e|ation)|rfq|job|project)\b/i.test(
    text,
  );
