import type { ColumnRole } from "./contract";

type HeadingNames = {
  role: ColumnRole;
  /** The earlier a name, the better. */
  names: string;
  /** For a heading that is none of the names. The earlier a pattern, the better. */
  otherwise?: RegExp[];
  /** Names that serve only if no heading has one of the above. */
  lastResort?: string;
  /** Rules a heading out, even by its words in brackets. */
  never?: RegExp;
};

const SELLING = String.raw`(?:\b(?:sell|sales|retail|vk|verkauf|verkoop|vente|venta|vendita|venda|sprzeda|jual)|продаж|рознич)`;
const BUYING = String.raw`\b(?:cost[oes]?|custo|cout|purchas\w*|buy(?:ing)?|valuation|landed|ek|einkauf\w*|einstand\w*|inkoop\w*|kostprijs|achat|revient|compra|acquisto|zakupu|beli)\b|\b(?:vendor|supplier|supply)s?(?= (?:\w+ )?price)|закуп|себестоим|进价|采购|成本`;
const AMOUNT = String.raw`(?:\b(?:price|\w*preis|vk|prix|tarif|precio|prezzo|preco|\w*prijs|\w*pris|cena|pret|fiyati?|harga|rrp|msrp|mrp|srp)\b|цена|价)`;
/** A heading with one of these is about an amount, and is not the amount. */
const ASIDE = String.raw`\b(?:breaks?|group|date|total|compare|id|code|type|method|account|cent(?:er|re)|measure|includes|shipping|freight|extra|change|margin|markup|percent|currency|description|show)\b`;
const REDUCED = String.raw`\b(?:min|max|minimum|maximum|map|old|previous|special|offer|discount\w*|promo\w*|angebot\w*|aktion\w*|actie\w*|rebajado|oferta|offerta)\b|акци`;
const OF_OTHERS = String.raw`\b(?:mfr|mfg|manufacturer|customer|parent|mapped|category|group|tax|hsn?|account|class|family|model)\b`;

const pattern = (wanted: string, unwanted: string) => new RegExp(`^(?!.*(?:${unwanted})).*(?:${wanted})`);
export const BUYING_WORDS = pattern(BUYING, SELLING);

/** Roles choose their column in this order. Names are compared without case, accents, spaces or punctuation. */
export const HEADING_NAMES: HeadingNames[] = [
  {
    role: "sku",
    names: `sku, variant sku, product code sku, item sku, product sku, sku no, sku code, our part no, item no, item code,
      item id, part no, part code, product code, product no, stock code, stock no, catalog no, catalogue no, cat no,
      article no, article code, art no, artikel no, material no, material code, order code, bestell no, artikelcode, code article,
      code produit, codice articolo, codice prodotto, codigo articulo, nr katalogowy, kod produktu, varenummer, stok kodu,
      internal reference, default code, interne referenz, reference interne, referencia interna, riferimento interno,
      interne referentie, ugs, pn, part id, part, code, code no, reference, reference no, ref, ref no, referencia, codigo, codice, cod, clave, kod, kode,
      артикул, код, 货号, 编码, 商品编码, 品番, item, article, artikel, material, no,
      item name no, item name, product service name, product service, name`,
    otherwise: [pattern(String.raw`\b(?:sku|part|part no|item no|item code)$`, OF_OTHERS)],
    lastResort: "product id, id, internal id",
  },
  {
    role: "name",
    names: `item name, product name, product service name, product service full name, name, part name, display name,
      article name, title, product title, bezeichnung, artikelbezeichnung, artikelname, produktname, kurztext, artikeltext,
      designation, libelle, nom, nom du produit, nombre, nombre del producto, nome, naam, productnaam, artikelnaam, nazwa,
      nazwa produktu, nazev, navn, namn, nama, nama barang, urun adi, наименование, название, имя, 名称, 商品名称, 品名, 商品名,
      short description, item, product, product service, article, artikel, produkt, produit, producto, produto, prodotto,
      articulo, товар, номенклатура, model`,
    otherwise: [
      pattern(String.raw`\b(?:item|product|article|material|service) (?:name|title)\b`, OF_OTHERS),
      /^(?:nom|nombre|nome|designation|libelle|nazwa|наименование|название) (?:\S+ ){0,2}(?:produ|prodo|arti|towar|товар|продук)/,
    ],
  },
  {
    role: "description",
    names: `description, item description, product description, part description, sales description, description sale,
      long description, desc, descr, item desc, salesdesc, body, body html, details, beschreibung, langtext, descripcion,
      descrizione, descricao, omschrijving, opis, описание, 描述`,
    otherwise: [pattern(String.raw`description\b|omschrijving|\bopis produktu`, "^(?:meta|image|video|seo)")],
  },
  {
    role: "mpn",
    names: `mpn, manufacturer part no, manufacturers part no, manufacturer part, manufacturer no, manufacturer pn,
      manufacturer code, manufacturer sku, mfr part no, mfr part, mfr no, mfr pn, mfr code, mfg part no, mfg part, mfg no,
      mfg pn, model no, model, hersteller no, herstellerartikel no, herstellerteile no, ref fabricant, reference fabricant,
      fabrikantscode, fabrikantcode, codice produttore, kod producenta, 型号`,
  },
  {
    role: "spareSku",
    names: `item code, item no, product code, part no, variant id, item id, internal id, product id, id, external id,
      identifier, token, ean, ean code, gtin, upc, upc code, barcode, uuid`,
    otherwise: [pattern(String.raw`(?:code|\b(?:no|ref|kod|codigo|codice))\b`, OF_OTHERS)],
  },
  {
    role: "manufacturer",
    names: `manufacturer, manufacturer name, mfr, mfg, brand, brand name, make, maker, hersteller, marke, fabricant,
      marque, fabricante, marca, produttore, merk, fabrikant, producent, производитель, 品牌`,
  },
  {
    role: "vendor",
    names: `preferred vendor, preferred supplier, primary vendor, primary supplier, main supplier, default supplier,
      default vendor, default vendor name, vendor, vendor name, vendors, supplier, supplier name, suppliers, prefvend, lieferant,
      hauptlieferant, fournisseur, proveedor, fornitore, fornecedor, leverancier, dostawca, поставщик, 供应商`,
  },
  {
    role: "unit",
    names: `unit, uom, um, unit of measure, default unit of measure, stock uom, uom id, base unit, base uom, sales unit,
      sale unit, selling unit, primary sale unit, stock unit, primary stock unit, usage unit, unit name, units, sold by,
      einheit, mengeneinheit, masseinheit, me, unite, unite de mesure, unidad, unidad de medida, unidade, unita,
      unita di misura, eenheid, maateenheid, jm, ед изм, 单位`,
    otherwise: [pattern(String.raw`\b(?:uom|unit of measure)$`, "purchas|buy|weight|dimension|price")],
  },
  {
    role: "packQuantity",
    names: `pack qty, qty per pack, units per pack, pieces per pack, pcs per pack, pack size, package qty, pkg qty, std pack,
      standard pack, box qty, qty per box, units per box, pieces per box, pcs per box, case qty, qty per case,
      units per case, case pack, case size, carton qty, qty per carton, pcs per carton, pack, vpe, verpackungseinheit, colisage`,
  },
  {
    role: "pricePer",
    names: "price per, per, price unit, pricing unit, price uom, price basis, price qty, preiseinheit, pe",
  },
  {
    role: "currency",
    names:
      "currency, currency code, currency id, price currency, curr, wahrung, waehrung, devise, moneda, valuta",
  },
  {
    role: "cost",
    names: `cost, unit cost, cost price, cost per item, our cost, standard cost, average cost, purchase price, purchase cost,
      purchase rate, buy price, buying price, valuation rate, ek, ek preis, einkaufspreis, kosten, cout, prix d achat, costo,
      coste, precio de compra, inkoopprijs`,
    otherwise: [
      pattern(
        String.raw`\bcost\b|(?:${BUYING}).*(?:${AMOUNT}|\brate\b)|${AMOUNT}.*(?:${BUYING})|\bek\b|einkaufspreis|inkoopprijs|进价`,
        String.raw`${ASIDE}|${SELLING}|\btax rate`,
      ),
    ],
  },
  {
    role: "price",
    names: `price, unit price, base price, sell price, selling price, sales price, sales price rate, standard selling rate,
      selling rate, sales rate, standard rate, price list rate, sales unit price, variant price, regular price, price each,
      list price, lst price, net price, our price, sell, list, vk, vk preis, verkaufspreis, preis, regularer preis,
      listenpreis, einzelpreis, stuckpreis, nettopreis, prix, prix unitaire, prix de vente, tarif, tarif regulier, precio,
      precio normal, pvp, prezzo, prezzo di listino, preco, prijs, verkoopprijs, reguliere prijs, pris, cena, цена,
      базовая цена, 单价, 价格, 単価, 価格, rate, retail price, sale price, msrp, rrp`,
    otherwise: [
      pattern(`${SELLING}.*${AMOUNT}|${AMOUNT}.*${SELLING}`, `${ASIDE}|${REDUCED}`),
      pattern(AMOUNT, String.raw`${ASIDE}|${REDUCED}|\blevel\b`),
      pattern(AMOUNT, ASIDE),
      /^стоимость/,
    ],
    never: BUYING_WORDS,
  },
  {
    role: "stock",
    names: `on hand, qty on hand, qoh, stock, in stock, current stock, current stock level, stock level, stock qty,
      stock on hand, on hand qty, qty in stock, qty available, available qty, available, available stock, actual qty,
      inventory, inventory level, inventory qty, variant inventory qty, bestand, lagerbestand, existencias, inventario,
      cantidad a mano, estoque, quantite en stock, giacenza, quantita in possesso, voorraad, ilosc w magazynie, остаток, 库存,
      qty, qnty, opening stock`,
  },
  {
    role: "breaks",
    names: `price breaks, breaks, qty breaks, price tiers, tiers, tier prices, tier pricing, volume pricing,
      bulk pricing, qty pricing, staffelpreise, staffel, prix degressifs`,
  },
  { role: "packs", names: "packs, pack sizes" },
  {
    role: "orderMultiple",
    names:
      "order multiple, multiple, multiples, sold in multiples of, order increment, increment, bestellvielfaches",
  },
];

export const WITH_TAX =
  /^(?!.*tax excluded).*\b(?:inc|incl|including|included|inkl|brutto|gross|ttc|(?:after|with|con) (?:vat|gst|tax|iva))(?:\b|gst|vat|preis)/;
export const BARCODE = /\b(?:ean|gtin|upc|barcode)/i;
export const OPTIONS_HEADING =
  /^(?:options|(?:variant )?(?:option|attribute) ?(?:\d|one|two|three) value(?: s)?|option value \d|product ?option ?(?:choices|description) ?\d|varia(?:nt|tion) (?:title|name|values)|attribute values|size|colou?r|finish)$/;
export const ROW_TYPE_HEADING = /^(?:item|tipo|тип|(?:item|row|field|product)? ?type?)$/;
export const FROM_QUANTITY =
  /^(?:(?:min(?:imum)?(?: order)?|from|break|tier) qty|qty (?:from|break)|moq|ab menge|staffelmenge)$/;
