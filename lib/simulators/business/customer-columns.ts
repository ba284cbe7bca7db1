import type { Table } from "@/lib/reading/files/upload";
import { isCode, most } from "../catalog-import/column-content";
import {
  chosenRoles,
  MAX_COLUMNS,
  MAX_HEADING_LENGTH,
  MAX_TITLE_ROWS,
  noSuchSheet,
} from "../catalog-import/find-layout";
import { squeeze, wordsOf } from "../catalog-import/headings";
import { filledRows, type Layout, type Row } from "../catalog-import/layout";
import { TOTAL } from "../catalog-import/non-items";
import { type CustomerChoices, type CustomerColumn, REPEATABLE_CUSTOMER_COLUMNS } from "./contract";

export type CustomerLayout = Pick<Layout, "table" | "headerRow" | "headings" | "rows"> & {
  roles: CustomerColumn[];
};

const SAMPLE_ROWS = 200;

/** Roles choose their column in this order, and the earlier a name, the better. A blank column serves last. */
const HEADINGS: [CustomerColumn, string][] = [
  [
    "number",
    `customer no, customer id, customer code, customer account, customer account no, customer ref, cust no, cust id, cust code,
    account no, account code, account id, account ref, acct no, acct, a c, client no, client id, client code, debtor no, debtor code,
    entity id, kunden no, kd no, debitoren no, no client, no de client, numero client, numero de client, code client, codigo cliente,
    codice cliente, klant no, customer, account, client, debtor, id, no, code, external id, internal id`,
  ],
  [
    "name",
    `customer name, customer, customer full name, customer display name, display name, customer job, cust name, company name, company,
    account name, account, business name, client name, client, organisation, organization, legal name, trading name, firma,
    firmenname, kunde, kundenname, raison sociale, societe, entreprise, nom du client, empresa, razon social, cliente,
    ragione sociale, klant, bedrijf, name, name 1, nom, nombre, nome, naam`,
  ],
  [
    "contact",
    `contact, contact name, primary contact, main contact, contact person, buyer, buyer name, purchaser, attention, attn,
    ansprechpartner, kontakt, personne contact, contacto, contatto, contactpersoon, full name, name`,
  ],
  [
    "level",
    `price level, pricing level, level, price tier, pricing tier, tier, price list, pricelist, price group, customer price group,
    pricing group, price class, price code, price band, price category, discount level, discount group, preisgruppe, preisliste,
    preisstufe, niveau de prix, tarif, tarifa, lista de precios, listino, prijslijst, customer group, customer type`,
  ],
  [
    "discount",
    `discount, discount percent, discount pct, discount rate, discount off list, percent off, off list, disc, level discount,
    customer discount, trade discount, sales discount, rabatt, remise, descuento, sconto, korting`,
  ],
  [
    "terms",
    `terms, payment terms label, payment terms, payment term, payment terms code, terms of payment, credit terms, terms code, sales terms,
    zahlungsbedingungen, zahlungsbedingung, zahlungsziel, conditions de paiement, conditions, condiciones de pago, pagamento, betalingstermijn`,
  ],
  [
    "isDefault",
    "default shipping address, default shipping, default ship to, default address, is default, default, primary",
  ],
  [
    "partNumber",
    `customer part no, customer part, customer pn, customer item no, customer item, customer item code, customer sku, customer product code,
    customer material no, customer stock code, cust part no, cust part, cust pn, cust item no, cust item, their part no, their part,
    their no, their code, their sku, their item no, their item, their ref, own part no, client part no, buyer part no, cpn,
    cross reference, cross reference no, xref, alias, kundenartikel no, kundenmaterial, reference client, ref client,
    customer part numbers, their part numbers, part numbers, part no`,
  ],
  [
    "sku",
    `our sku, our part no, our part, our item no, our item, our code, our no, sku, item sku, item no, item code, item id, product code,
    product no, stock code, catalog no, catalogue no, article no, artikel no, code article, item, item name, product, product service, article, part no`,
  ],
  [
    "creditLimit",
    "credit limit, limit, credit line, kreditlimit, limite de credit, limite de credito, kredietlimiet",
  ],
  [
    "balance",
    "balance, open balance, balance total, current balance, account balance, ar balance, outstanding, saldo, solde",
  ],
  [
    "creditHold",
    "credit hold, hold, on hold, on credit hold, credit hold override, on stop, credit stop, blocked",
  ],
];
const RANKINGS = HEADINGS.map(([role, names]) => ({
  role,
  names: names.split(",").map((name) => squeeze(wordsOf(name))),
}));

const EMAIL = /\b(?:e ?mails?|courriel|correo)\b/;
const PERSON = /^(?:(?:primary )?contact )?(?:(?:first|last|given|family) ?name|surname)$/;
const SHIPPING =
  /\b(?:ship(?:ping|ment)?(?: ?to)?|deliver(?:y| to)|(?:job ?)?site|(?:de )?livraison|(?:de )?entrega)\b|\bliefer|^s(?=addr)/g;
const BILLING =
  /\b(?:bill(?:ing)?(?: ?to)?|invoice(?: to)?|mailing|(?:de )?facturation)\b|\brechnungs|^b(?=addr)/g;

/** The parts of an address, in the order in which it is written. */
export const ADDRESS_PARTS = {
  label: /^(?:address |location )?(?:label|name)$|^location$|^branch$/,
  street:
    /^(?:(?:street |full )?address(?:es)?|addr|street|adresse|anschrift|strasse|rue|direccion|indirizzo|adres|straat)?(?: ?(?:line)? ?\d)?$/,
  town: /^(?:address )?(?:city|town|town city|city town|suburb|ort|stadt|ville|ciudad|citta|plaats)$/,
  region: /^(?:address )?(?:(?:state|province|prov|county|region|provincia|bundesland)(?: code)? ?){1,2}$/,
  postcode:
    /^(?:address )?(?:(?:zip|postal|post|code postal|codigo postal|plz|postleitzahl|cap|eircode) ?(?:code)? ?){1,2}$/,
  country: /^(?:address )?(?:country(?: region)?(?: code)?|land|pays|pais|paese)$/,
};

/** Which part of an address a heading names, and whether it says of which address. */
export function addressHeading(heading: string) {
  const words = wordsOf(heading).replace(/^(?:customer|default|primary|main) /, "");
  const bare = words.replace(SHIPPING, "").replace(BILLING, "").replaceAll(/\s+/g, " ").trim();
  const of = words.search(SHIPPING) >= 0 ? "shipping" : words.search(BILLING) >= 0 ? "billing" : null;
  const isNamed = of !== null || (/\p{L}/u.test(bare) && !/^(?:name|line ?\d)$/.test(bare));
  const part = isNamed ? Object.entries(ADDRESS_PARTS).find(([, names]) => names.test(bare))?.[0] : undefined;
  return { part, of };
}

/** An address that is not called anything is the one to ship to, unless the file has that one too. */
function addressRoles(headings: string[], cellsIn: (column: number) => string[]): (CustomerColumn | null)[] {
  const columns = headings.map(addressHeading);
  const hasStreet = (of: string | null) =>
    columns.some(
      (one, column) =>
        one.of === of && one.part === "street" && cellsIn(column).some((cell) => /\d/.test(cell)),
    );
  const isPlainBilling = hasStreet("shipping") ? hasStreet(null) : hasStreet("billing") && !hasStreet(null);
  return columns.map(({ part, of }) => {
    if (!part) return null;
    return of === "billing" || (of === null && isPlainBilling) ? "billingAddress" : "address";
  });
}

function rolesOf(headings: string[], rows: Row[]): CustomerColumn[] {
  // A title, a total and headings that repeat say nothing of the columns.
  const sample = rows
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => cells)
    .filter((cells) => !TOTAL.test(cells.find(Boolean) ?? "") && cells.join() !== headings.join());
  const cellsIn = (column: number) => sample.map((cells) => cells[column] ?? "").filter(Boolean);
  const words = headings.map(wordsOf);
  const keys = headings.map((heading) => squeeze(wordsOf(heading.replace(/\(.*\)/, ""))));
  const roles = headings.map((): CustomerColumn => "ignore");
  const hasNameColumn = words.some((one) =>
    /^(?:(?:customer|company|account|client) )?name$|^company$/.test(one),
  );

  function fits(role: CustomerColumn, column: number): boolean {
    const cells = cellsIn(column);
    if (role === "isDefault") return most(cells, (cell) => /^\p{L}{1,5}$|^[01]$/u.test(cell));
    // "No." may count the rows.
    if (keys[column] === "no")
      return cells.length < 2 || cells.some((cell, index) => Number(cell) !== index + 1);
    if (!/^(?:customer|account|client|debtor)$/.test(keys[column] ?? "")) return true;
    // These head numbers as well as names.
    const codes = cells.filter((cell) => isCode(cell) && (hasNameColumn || /\d/.test(cell)));
    return (role === "number") === codes.length >= Math.max(1, cells.length / 2);
  }

  /** A person has no company's name, so "Name" is the better column if it has the same names, and more of them. */
  function isFuller(column: number, best: number): boolean {
    const named = sample.filter((cells) => cells[best]);
    const same = named.filter((cells) => cells[column]?.includes(cells[best] ?? ""));
    return cellsIn(column).length > named.length && same.length > named.length / 2;
  }

  for (const { role, names } of RANKINGS) {
    const rank = (column: number) =>
      names.indexOf(keys[column] ?? "") + (cellsIn(column).length > 0 ? 0 : names.length);
    const candidates = keys
      .flatMap((key, column) =>
        roles[column] === "ignore" && names.includes(key) && fits(role, column) ? column : [],
      )
      .toSorted((one, other) => rank(one) - rank(other));
    const [best] = candidates;
    if (best === undefined) continue;
    const fuller = role === "name" ? candidates.find((column) => isFuller(column, best)) : undefined;
    roles[fuller ?? best] = role;
  }
  const hasContact = roles.some((role, column) => role === "contact" && cellsIn(column).length > 0);
  const addresses = addressRoles(headings, cellsIn);
  return roles.map((role, column) => {
    if (role !== "ignore") return role;
    if (EMAIL.test(words[column] ?? "") && cellsIn(column).some((cell) => cell.includes("@"))) return "email";
    return !hasContact && PERSON.test(words[column] ?? "") ? "contact" : (addresses[column] ?? "ignore");
  });
}

export const namesCustomers = ({ roles }: CustomerLayout) =>
  roles.includes("name") || roles.includes("number");
const recognised = ({ roles }: CustomerLayout) => new Set(roles.filter((role) => role !== "ignore")).size;

function layoutOf(table: Table, chosenRow: number | undefined): CustomerLayout[] {
  const filled = filledRows(table);
  const headerRows =
    chosenRow === undefined ? filled.slice(0, MAX_TITLE_ROWS).map(({ number }) => number) : [chosenRow];
  const layouts = headerRows.map((headerRow) => {
    const rows = filled.filter(({ number }) => number > headerRow);
    const written = table.rows[headerRow - 1] ?? rows[0]?.cells.map(() => "") ?? [];
    const headings = written
      .slice(0, MAX_COLUMNS)
      .map((heading) => heading.slice(0, MAX_HEADING_LENGTH).replaceAll(/\s+/g, " "));
    return { table, headerRow, headings, rows, roles: rolesOf(headings, rows) };
  });
  const width = ({ headings }: CustomerLayout) => headings.filter(Boolean).length;
  return layouts
    .toSorted((one, other) => recognised(other) - recognised(one) || width(other) - width(one))
    .slice(0, 1);
}

/** The sheet of customers first, then the other visible sheets that give them addresses or part numbers. */
export function findCustomerLayouts(tables: Table[], { sheet, headerRow, columns }: CustomerChoices) {
  const isChosen = ({ name }: Table) => sheet === undefined || name === sheet;
  const describes = ({ roles }: CustomerLayout) =>
    roles.filter((role) => ["name", "level", "terms", "email"].includes(role)).length;
  const [found] = tables
    .filter(isChosen)
    .flatMap((table) => layoutOf(table, headerRow))
    .toSorted(
      (one, other) =>
        Number(namesCustomers(other)) - Number(namesCustomers(one)) ||
        Number(!other.table.isHidden) - Number(!one.table.isHidden) ||
        describes(other) - describes(one),
    );
  if (!found) throw noSuchSheet(sheet);
  const main = columns
    ? { ...found, roles: chosenRoles(columns, found.roles.length, REPEATABLE_CUSTOMER_COLUMNS) }
    : found;
  const further = tables
    .filter((table) => table !== main.table && !table.isHidden)
    .flatMap((table) => layoutOf(table, undefined))
    .filter(
      (layout) =>
        namesCustomers(layout) && layout.roles.some((role) => role === "address" || role === "partNumber"),
    );
  return { main, further };
}
