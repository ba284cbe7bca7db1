import { utils } from "@e965/xlsx";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { CUSTOMERS_TEMPLATE } from "@/lib/simulators/business/customers-template";
import { readCustomers } from "@/lib/simulators/business/read-customers";
import { type Rows, saveBook, SPREADSHEETS } from "./intake/saved-as";

const csv = (text) => ({ name: "customers.csv", bytes: Buffer.from(`${text}\n`) });
const read = (lines: string[], choices = {}, current?) =>
  readCustomers(csv(lines.join("\n")), choices, current);
const customersIn = async (...lines) => (await read(lines)).customers;

const CLEAN: Rows = [
  [
    "Account",
    "Customer",
    "Email",
    "Level",
    "Discount",
    "Terms",
    "Ship to",
    "Their part",
    "SKU",
    "Credit limit",
  ],
  [
    "0071",
    "Åsen Rør",
    "kari@asen.example",
    "Gold",
    "12.5%",
    "Net 30",
    "Elveveien 4, Moss",
    "AR-1",
    "P-15",
    25000,
  ],
  ["0071", "Åsen Rør", null, null, null, null, "Kaia 2, Horten", "AR-2", "P-22", null],
  ["0072", "Vik Varme", null, null, null, "Net 14", null, null, null, null],
];
const EXPECTED = [
  {
    number: "0071",
    name: "Åsen Rør",
    email: "kari@asen.example",
    priceLevel: "Gold",
    percentOff: 12.5,
    terms: "Net 30",
    shipTo: "Elveveien 4, Moss",
    otherAddresses: ["Kaia 2, Horten"],
    partNumbers: [
      { partNumber: "AR-1", sku: "P-15" },
      { partNumber: "AR-2", sku: "P-22" },
    ],
    credit: { limit: "25000.00", hold: "auto" },
  },
  {
    name: "Vik Varme",
    priceLevel: "Base price",
    percentOff: 0,
    terms: "Net 14",
    shipTo: "",
    credit: { limit: null },
  },
];
const [HEADINGS, FIRST, SECOND, THIRD] = CLEAN;
const saved = (rows, options = {}) => csv(stringify(rows, options));

const SAVED_AS: typeof SPREADSHEETS = {
  ...Object.fromEntries(Object.entries(SPREADSHEETS).map(([name, save]) => [name, () => save(CLEAN)])),
  semicolons: () =>
    csv(stringify(CLEAN, { delimiter: ";" }).replace("12.5%", "12,5 %").replace("25000", "25.000")),
  "headings in capitals": () =>
    saved([HEADINGS.map((heading) => String(heading).toUpperCase()), ...CLEAN.slice(1)]),
  "a title, empty rows and a footer": () =>
    saved([
      ["Customer list"],
      [],
      HEADINGS,
      [],
      FIRST,
      [],
      SECOND,
      HEADINGS,
      THIRD,
      ["TOTAL", "2"],
      ["Printed 2 Jan 2027 09:14"],
    ]),
  "a name that is given once": () => saved([HEADINGS, FIRST, [null, null, ...SECOND.slice(2)], THIRD]),
  "rows of one customer apart": () =>
    saved([HEADINGS, FIRST, THIRD, [null, "ÅSEN  RØR", ...SECOND.slice(2)]]),
  "a discount that lost its format": () => saved([HEADINGS, FIRST.with(4, 0.125), SECOND, THIRD]),
  "such a discount, among dashes and repeated headings": () =>
    saved([HEADINGS, FIRST.with(4, 0.125), SECOND, HEADINGS, THIRD.with(4, "-")]),
  exponents: () => saved([HEADINGS, FIRST.with(4, "1.25E-01").with(9, "2.50E+04"), SECOND, THIRD]),
  "part numbers on a sheet of their own": () => {
    const book = utils.book_new(
      utils.aoa_to_sheet([
        ["Account", "Their part", "SKU"],
        ["0071", "AR-1", "P-15"],
        ["0071", "AR-2", "P-22"],
      ]),
      "Parts",
    );
    utils.book_append_sheet(book, utils.aoa_to_sheet(CLEAN.map((row) => row.toSpliced(7, 2))), "Customers");
    return saveBook(book, "xlsx");
  },
};

test.each(Object.entries(SAVED_AS))("customers are the same in %s", async (_name, save) => {
  expect(await readCustomers(await save())).toMatchObject({ customers: EXPECTED, problem: null });
});

test("a NetSuite search, with a row for each address, puts the default one first", async () => {
  expect(
    await customersIn(
      "Internal ID,ID,Name,Company Name,Primary Contact,Email,Price Level,Terms,Credit Limit,Balance,Credit Hold,Address Label,Default Shipping Address,Address 1,Address 2,City,State/Province,Zip Code,Country",
      '88,CU-12,Pike Marine,Pike Marine,Ana Ruiz,a@pike.example;b@pike.example,Contractor,Net 45,"50,000.00",(120.50),On,Yard,No,1 Dock Rd,- None -,Halifax,NS,B3H 1A1,Canada',
      '88,CU-12,Pike Marine,Pike Marine,Ana Ruiz,a@pike.example,Contractor,Net 45,"50,000.00",(120.50),On,Office,Yes,2 Water St,Unit 5,Halifax,NS,B3J 2B2,Canada',
      "89,CU-13,Jo Tran,,,,- None -,,,0.00,Auto,,,,,,,,",
    ),
  ).toMatchObject([
    {
      number: "CU-12",
      contact: "Ana Ruiz",
      email: "a@pike.example, b@pike.example",
      percentOff: 5,
      shipTo: "Office\n2 Water St\nUnit 5\nHalifax, NS B3J 2B2\nCanada",
      otherAddresses: ["Yard\n1 Dock Rd\nHalifax, NS B3H 1A1\nCanada"],
      credit: { hold: "on", limit: "50000.00", balance: "-120.50" },
    },
    { name: "Jo Tran", priceLevel: "Base price", shipTo: "" },
  ]);
});

test("in a QuickBooks list, a job is an address, and the billing address serves where there is no other", async () => {
  expect(
    await customersIn(
      ",Active Status,Customer,Balance,Company,First Name,Last Name,Main Email,Bill to 1,Bill to 2,Bill to 3,Ship to 1,Ship to 2,Ship to 3,Terms,Credit Limit",
      ',Active,Oak & Sons,10.00,Oak & Sons,Bo,Oak,bo@oak.example,Oak & Sons,PO Box 4,"Leeds LS1 1AA",Oak & Sons,3 Mill Ln,Leeds LS2 2BB,Net 30,0',
      ",Active,Oak & Sons:School roof,0.00,,,,,,,,Hill School,8 High St,Otley LS21 3CC,,",
      ",Active,Ash Ltd,0.00,,,,,Ash Ltd,9 Kirk Gate,York YO1 7HH,,,,30,",
    ),
  ).toMatchObject([
    {
      name: "Oak & Sons",
      contact: "Bo Oak",
      shipTo: "3 Mill Ln\nLeeds LS2 2BB",
      otherAddresses: ["Hill School\n8 High St\nOtley LS21 3CC"],
      credit: { limit: null },
    },
    { name: "Ash Ltd", shipTo: "9 Kirk Gate\nYork YO1 7HH", terms: "Net 30" },
  ]);
});

test.each([
  ["Company,Name,Address\nBerg GmbH,Eva,1 Main St\n,Max,", "1 Main St"],
  ["Kunden-Nr.;Firma;Straße;PLZ;Ort\n7;Berg GmbH;Am Hang 2;80331;München", "Am Hang 2\n80331 München"],
  [
    "Company,Name,Street Address,City,Shipping Address\nBerg GmbH,Eva,1 Main St,Bern,5 Quay Rd Basel",
    "5 Quay Rd Basel",
  ],
  ["Customer,Ship To,Address,City\nBerg GmbH,Depot,1 Main St,Bern", "Depot\n1 Main St\nBern"],
  ["Customer,Name,Billing Address,City,Shipping Address\nC100,Berg GmbH,1 Main St,Bern,", "1 Main St\nBern"],
])("%j ships to %j", async (text, shipTo) => {
  expect(await customersIn(text)).toMatchObject([{ name: "Berg GmbH", shipTo }]);
});

test("a level's discount is the chosen one, the file's or its name's, and a guess is pointed out", async () => {
  const lines = [
    "Customer,Level,Discount",
    "A,Gold,10",
    "B,gold,",
    "C,Gold,15",
    "D,Trade 4%,",
    "E,Silver,",
    "F,,8",
    "G,Bronze,",
  ];
  const { customers, notes } = await read(lines, { levels: { BRONZE: 2 } });
  expect(customers.map(({ priceLevel, percentOff }) => `${priceLevel}: ${percentOff}`)).toEqual([
    "Gold: 10",
    "Gold: 10",
    "Gold: 15",
    "Trade 4%: 4",
    "Silver: 0",
    "8% off: 8",
    "Bronze: 2",
  ]);
  expect(notes).toEqual(["The file gives no discount for these levels, so check them: Silver 0%."]);
});

test("a markup in a level's name is no discount, and a guess at a point's meaning is pointed out", async () => {
  const { customers, notes } = await read([
    "Customer,Level,Balance",
    "A,Cost plus 15%,120.500",
    "B,List + 5%,",
  ]);
  expect(customers.map(({ percentOff }) => percentOff)).toEqual([0, 0]);
  expect(notes.join()).toMatch(/check them: Cost plus 15% 0%, List \+ 5% 0%.*thousands \(row 2\)/);
});

test.each(["-310.20", "($310.20)", "310.20-", "310,20 CR"])(
  "a balance of %s is a credit",
  async (balance) => {
    expect(await customersIn("Customer;Balance", `A;${balance}`)).toMatchObject([
      { credit: { balance: "-310.20" } },
    ]);
  },
);

test("each row or cell that is not taken is named, and gives nothing to the customer above it", async () => {
  const { customers, skipped, notes } = await read([
    "Customer no,Customer,Email,Discount,Address,Their part,SKU",
    "1,Acme,bob@acme,lots,,A-1,",
    "1,Other Co,,,2 Elm St,,",
    ",,,,3 Oak St,,",
    "2,Smith, Jones & Co,,,4 Ash St,B-1,X",
  ]);
  expect(customers).toMatchObject([{ name: "Acme", email: "", shipTo: "", percentOff: 0, partNumbers: [] }]);
  expect(skipped.map(({ row, reason }) => `${row}: ${reason}`).join("\n")).toMatch(
    /^3: .*already that of Acme.\n4: .*no customer's name.\n5: .*more cells/,
  );
  expect(notes.join("\n")).toMatch(/not an e-mail address.*row 2[^]*not a percentage[^]*without a SKU/);
});

test("a file of part numbers adds to the customers that are there", async () => {
  const { customers: current } = await readCustomers(csv(CUSTOMERS_TEMPLATE));
  const { customers, adds, skipped } = await read(
    ["Customer no,Customer part #,Item", "2041,WF-9,TUBE-PU-8", "9,X,Y"],
    {},
    current,
  );
  expect(adds).toBe(true);
  expect(customers).toEqual([
    current[0],
    { ...current[1], partNumbers: [{ partNumber: "WF-9", sku: "TUBE-PU-8" }] },
  ]);
  expect(skipped).toEqual([{ row: 3, reason: 'There is no customer "9" in the list.' }]);
});

test.each([
  ["Wer,Wo\nAcme,Bern", /No column is headed as the customer's name. The headings are: Wer, Wo/],
  ["Customer,Terms", /no customers under them/],
  ["SKU,Name,Price\nB-1,Bolt,1.00", /list of items/],
])("%j is refused with its cause", async (text, cause) => {
  expect((await read([text])).problem).toMatch(cause);
});
