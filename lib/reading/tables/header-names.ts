import { distance } from "fastest-levenshtein";
import { anyOf } from "../item-words";

/** What a header says of its column. `number` ("No.", "#") and `name` ("Item", "Part") depend on the content. */
export type HeaderKind =
  | "quantity"
  | "unit"
  | "part"
  | "description"
  | "detail"
  | "line"
  | "number"
  | "name"
  | "money"
  | "date"
  | "other";

const has = (words: string) => new RegExp(`(?:^| )${anyOf(words)}(?: |$)`, "u");
const is = (words: string) => new RegExp(`^${anyOf(words)}$`, "u");

const QUANTITY_WORDS =
  "quantity quantities quantite quantita quantidade cantidad anzahl stuckzahl bestellmenge aantal hoeveelheid количество";
const QUANTITY = new RegExp(
  `${has(`${QUANTITY_WORDS} qtys? q_ty qnty qnt qt qte qta qtde? qtt?y qyt quant? cant menge anz antal ilosc liczba pocet mnozstvi maara kpl miktar adet mennyiseg jumlah so_luong кол_во кол кількість how_many`).source}|数量|數量|個数|员数|用量|수량`,
  "u",
);
const LOOSE_QUANTITY = has(
  "amount amt count cnt pcs pieces stuck stk needed required reqd req_d requested need ordered nb nombre units (?:number|no|num)_(?:of|parts|items|used) per_(?:board|pcb|assembly)",
);
const NOT_REQUESTED = has(`
  stock on_hand hand avail\\w* inventory have owned left remaining min minimum moq max mult\\w* shipped received delivered backorder\\w* b_o break spares? extra sold
  (?:pack|package|pkg|box|bag|reel|case|carton)_(?:qty|quantity|size|count) (?:per|in|in_a)_(?:pack|package|pkg|box|bag|reel|case|carton|lot) pins? pads? lager bestand
`);

/** The first that fits decides. */
const KINDS: [HeaderKind, RegExp][] = [
  ["description", /^(?:item |material |product )?description /],
  [
    "money",
    has(
      "prices? costs? preis \\w+preis kosten prix precio prezzo preco prijs cena fiyat цена стоимость subtotal (?:item|line|net|total|order)_value (?:item|line)_total (?:line|net)_amount nettowert gesamtwert ext(?:ended)?(?! q)(?! quantity) rate usd eur gbp vat tax discount \\S*(?:单价|単価|价格|価格|金额|金額|小计|小計)",
    ),
  ],
  ["other", NOT_REQUESTED],
  ["other", is("pe per preiseinheit")],
  [
    "date",
    has(
      "need(?:ed)?_by required_by due (?:delivery|required|need|req)_date date_(?:required|needed) liefertermin",
    ),
  ],
  [
    "unit",
    is(
      "unit uo_?m u_i u_m um u_o_m units?_of_measure(?:ment)? (?:qty|quantity|order)_(?:unit|uom) einheit me unite unidad unidade eenheid jednostka ед_изм 单位",
    ),
  ],
  ["quantity", QUANTITY],
  [
    "other",
    has(
      "dwg drawing notes? comments remarks? status date designators? ref_?des ref_dsg references category group section location bin page rev revision level lvl stufe ebene niveau priority weight lead image photo dnp populate used_for bemerkung 备注 備考",
    ),
  ],
  [
    "line",
    is(
      "(?:line|ln|itm|row|pos|position|s|sl|sr|serial|seq|find)(?:_(?:no|nr|num|number|item))? index idx lp lfd_nr 序号",
    ),
  ],
  [
    "part",
    has(`
    (?:part|item|cat|catalog|catalogue|model|order|product|article|art|artikel|material|stock|mfr|mfg|manufacturer|vendor|supplier|bestell|teile|fabrikant|hersteller|leveranciers?)_?(?:no|nr|num|number|nummer|code|id|ref)
    (?:mfr|mfg|manufacturer|vendor|supplier|customer|buyer|internal|our|your)_part sku mpn pn p_n partno code codigo codice kod upc ean asin артикул 型号 型番 料号
  `),
  ],
  ["other", has("links? urls? website datasheet")],
  ["quantity", LOOSE_QUANTITY],
  [
    "other",
    has(
      "manufacturer mfr mfg maker brand vendor supplier source seller store shop distributor hersteller lieferant leverancier fabricant fournisseur proveedor fabricante",
    ),
  ],
  [
    "description",
    has(
      "descriptions? desc descr name text nomenclature bezeichnung beschreibung benennung designation libelle descripcion descricao descrizione omschrijving naam nazwa opis nazev наименование название описание 名称 描述 品名 규격",
    ),
  ],
  [
    "detail",
    has(
      "value val size dimensions? length width height thickness diameter dia cct thread material finish grade colou?r spec\\w* package footprint pattern voltage rating wert grosse valeur valor 规格 封装",
    ),
  ],
  [
    "name",
    has(
      "items? parts? products? components? device model type comment reference ref article artikel bauteil teil composant componente articulo producto pieza produit what hardware",
    ),
  ],
  ["money", has("total sum summe gesamt betrag importe montant")],
  ["number", is("no nr n num number id")],
];

const FULL_WORDS = `${QUANTITY_WORDS} description manufacturer amount number`.split(" ");

/** "Quanity" and "Descripton" are corrected. "Quality" is a word of its own. */
function respelt(word: string): string {
  if (word.length < 5 || /^(?:quality|qualite|mount|lumber|quantum)$/.test(word) || FULL_WORDS.includes(word))
    return word;
  return (
    FULL_WORDS.find((full) => full[0] === word[0] && distance(word, full) <= (full.length > 7 ? 2 : 1)) ??
    word
  );
}

function wordsOf(header: string): string {
  const spaced = header
    .replace(/(?:\b(?:incl?\.?|including|with|plus)|\+) ?(?:spares?|extras?)\b/i, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[#№]|n[°º]/gi, " no ")
    .replace(/qty/gi, " qty ")
    .replace(/\//g, " / ");
  const plain = spaced
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replaceAll("ß", "ss")
    .replaceAll("ł", "l");
  return (plain.replace(/ \/ +(?=pack|pkg|box|bag|reel|case)/, " per ").match(/[\p{L}\d]+/gu) ?? [])
    .map(respelt)
    .join(" ");
}

export function headerKind(header: string): HeaderKind | null {
  if (header.length > 60 || header.includes("://")) return null;
  const words = wordsOf(header);
  if (/^stock (?:no|number|code)$/.test(words)) return "part";
  return KINDS.find(([, names]) => names.test(words))?.[0] ?? (/[$€£]/.test(header) ? "money" : null);
}

/** Whether a header says "quantity" outright. "Amount" or "Units" may also head money or units of measure. */
export const saysQuantity = (header: string) =>
  headerKind(header) === "quantity" && QUANTITY.test(wordsOf(header));

/** Whether a column already counts for the whole job, and not for one assembly. */
export const isTotalQuantity = (header: string) => quantityRank(header) >= 5;

const ADJUSTMENT = has(
  "disc\\w* rabatt remise descuento korting off tax vat gst mwst tva iva btw freight shipping surcharge setup",
);
const AMOUNT = has(
  "amount amt \\w*total ext\\w* sum summe gesamt\\w* \\w*betrag montant importe totaal bedrag value \\w*wert",
);

/** Which figure of a priced row a column holds. */
export function moneyKind(header: string): "price" | "amount" | "adjustment" | null {
  const words = wordsOf(header);
  if (
    header.includes("%") ||
    (ADJUSTMENT.test(words) && !/\b(?:in[ck]l?|excl?|with|after|before)/.test(words))
  )
    return "adjustment";
  if (AMOUNT.test(words) && !/\b(?:unit|each|per)\b/.test(words)) return "amount";
  return headerKind(header) === "money" ? "price" : null;
}

/** Of several quantity columns, what is to be ordered outranks the total, what is needed, a plain count, and a count per assembly. */
export function quantityRank(header: string): number {
  const words = wordsOf(header);
  const isNeeded = has("needed required reqd req_d").test(words);
  if (!QUANTITY.test(words)) return isNeeded ? 1 : 0;
  if (has("order ordered buy purchase quote requested bestellmenge").test(words)) return 6;
  if (has("total gesamt ext extended").test(words)) return 5;
  if (has("per").test(words) || header.includes("/")) return 2;
  return isNeeded ? 4 : 3;
}
