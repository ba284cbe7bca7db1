import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { itemsOf, read } from "./read";

describe("an export as it is written by", () => {
  test.each([
    [
      "QuickBooks Online",
      [
        "Product/Service Name,Sales Description,SKU,Type,Sales Price / Rate,Purchase Description,Purchase Cost,Quantity on Hand",
        "Fitting,On site,,Service,80.00,,,",
        "Pumps:Sump pump,Cast iron,SP-2,Inventory,210.00,Pump,120.00,4",
        "Remove this cell before importing.,,,,,,,",
      ],
      ["Fitting | Fitting | 80.00 | ?", "SP-2 | Pumps:Sump pump | 210.00 | 4"],
    ],
    [
      "QuickBooks Online, with units kept in the SKU field",
      [
        "Product/Service Name,SKU,Price,Sales Description",
        "N-8,EA,0.10,Nut M8",
        "B-8,EA,0.30,Bolt M8",
        "G-1,PR,4,Glove",
      ],
      ["N-8 | Nut M8 | 0.10 | ?", "B-8 | Bolt M8 | 0.30 | ?", "G-1 | Glove | 4.00 | ?"],
    ],
    [
      "QuickBooks Desktop",
      [
        ",Active Status,Type,Item,Description,Purchase Description,Quantity On Hand,U/M,Cost,Preferred Vendor,Price",
        ",Active,Inventory Part,Hose:H-12,Air hose,Hose,40,foot (ft),0.50,Pellam,1.20",
        ",Active,Non-inventory Part,Shim,,,,,0.00,,0.40",
        ",Active,Subtotal,Sub,Subtotal,,,,0.00,,0.00",
        ",Active,Sales Tax Item,State,State tax,,,,0.00,,6.0%",
      ],
      ["Hose:H-12 | Air hose | 1.20 | 40", "Shim | Shim | 0.40 | ?"],
    ],
    [
      "Zoho",
      [
        "Item ID,Item Name,Selling Price,SKU,Purchase Price,Opening Stock,Stock On Hand",
        "4601,Nut M8,USD 0.10,,USD 0.04,9,5",
        "4602,Bolt M8,USD 0.30,B-8,USD 0.11,9,6",
      ],
      ["4601 | Nut M8 | 0.10 | 5", "B-8 | Bolt M8 | 0.30 | 6"],
    ],
    [
      "ERPNext",
      [
        "ID,Item Code,Item Name,Valuation Rate,Standard Selling Rate,Has Variants,Variant Of",
        "GL,GL,Glove,0,4,1,",
        "GL-S,GL-S,Glove-S,2,4.5,0,GL",
      ],
      ["GL-S | Glove-S | 4.50 | ?"],
    ],
    [
      "ERPNext's older template",
      [
        "Data Import Template",
        "Table:,Item",
        "Column Labels:,ID,Item Name,Standard Selling Rate",
        "Column Name:,name,item_name,standard_rate",
        "Mandatory:,Yes,No,No",
        "Type:,Data,Data,Currency",
        "Info:,,,",
        "Start entering data below this line",
        ',"""N-8""",Nut M8,0.1',
      ],
      ["N-8 | Nut M8 | 0.10 | ?"],
    ],
    [
      "ERPNext's list of prices",
      ["item_code,price_list,price_list_rate", "N-8,Standard Buying,0.04", "N-8,Standard Selling,0.10"],
      ["N-8 | N-8 | 0.10 | ?"],
    ],
    [
      "Odoo",
      [
        "name,default_code,standard_price,list_price,qty_available,color",
        "Nut M8,N-8,0.04,0.1,7,0",
        "Fitting,False,0,80,0,0",
      ],
      ["N-8 | Nut M8 | 0.10 | 7", "Fitting | Fitting | 80.00 | 0"],
    ],
    [
      "NetSuite",
      [
        "Internal ID,Name,Display Name,Description,Type,Purchase Price,Base Price",
        "11,N-8,Nut M8,,Inventory Item,0.04,0.10",
        "12,B-8,- None -,,Inventory Item,0.11,0.30",
        "13,PROMO-10,,,Discount,,-10.00%",
      ],
      ["N-8 | Nut M8 | 0.10 | ?", "B-8 | B-8 | 0.30 | ?"],
    ],
    [
      "Akeneo",
      ["sku;name-de_DE;name-en_US;description-en_US-print;price-EUR", "N-8;Mutter M8;Nut M8;Zinc;0.10"],
      ["N-8 | Nut M8 | 0.10 | ?"],
    ],
    [
      "Akeneo, with a product that has no name",
      [
        "sku;parent;name-en_US;color;price-EUR",
        "N-8;;Nut M8;;0.10",
        "GL-R;glove;;red;4",
        "GL-B;glove;;blue;4",
      ],
      ["N-8 | Nut M8 | 0.10 | ?", "GL-R | GL-R | 4.00 | ?", "GL-B | GL-B | 4.00 | ?"],
    ],
    [
      "Medusa",
      [
        "Product Id,Product Handle,Product Title,Variant Title,Variant Sku,Variant Option 1 Value,Variant Option 2 Value,Variant Price USD",
        "p1,glove,Glove,S / Red,GL-S,S,Red,4",
        "p1,glove,Glove,Large,,,,5",
        "p2,glue,Glue,Default variant,GU,Default option value,,9",
      ],
      ["GL-S | Glove, S / Red | 4.00 | ?", "glove Large | Glove, Large | 5.00 | ?", "GU | Glue | 9.00 | ?"],
    ],
    [
      "WooCommerce in German",
      [
        "ID,Typ,Artikelnummer,Name,Vorrätig?,Angebotspreis,Regulärer Preis",
        "1,variable,GL,Handschuh,1,,",
        "2,simple,TH,'-20 °C Thermometer,1,9,12",
      ],
      ["TH | -20 °C Thermometer | 12.00 | ?"],
    ],
    [
      "NetSuite, with a row for each price level",
      ["Item,Description,Price Level,Unit Price", "N-8,Nut M8,Trade,0.08", "N-8,Nut M8,Base Price,0.10"],
      ["N-8 | Nut M8 | 0.10 | ?"],
    ],
    [
      "Wix",
      [
        "handleId,fieldType,name,sku,price,surcharge,productOptionDescription1",
        "p1,Product,Glove,,4.0,,S;L",
        "p1,Variant,,GL-S,,,S",
        "p1,Variant,,GL-L,,1.5,L",
      ],
      ["GL-S | Glove, S | 4.00 | ?", "GL-L | Glove, L | 5.50 | ?"],
    ],
    [
      "a store with a type of its own",
      ["sku,name,type,price", "CR-1,Card reader,Payment,30"],
      ["CR-1 | Card reader | 30.00 | ?"],
    ],
    [
      "Magento",
      ["sku,product_type,name,price,qty", "GL-S,simple,Glove S,4,3", "GL,configurable,Glove,4,0"],
      ["GL-S | Glove S | 4.00 | 3"],
    ],
  ])("%s", async (_, lines, items) => {
    expect(await itemsOf(lines)).toEqual(items);
  });
});

describe("the selling price", () => {
  const BUYING = [
    "Purchase price (before VAT)",
    "Price (purchase)",
    "Last Purchase Price",
    "Vendor Price",
    "Buying rate",
    "standard_price",
    "Einkaufspreis netto",
    "Prix d'achat HT",
    "Prezzo di acquisto",
    "Cena zakupu",
    "Закупочная цена",
  ];

  test("is never a purchase price, however many there are and wherever they stand", async () => {
    const columns = fc
      .tuple(fc.subarray(BUYING, { minLength: 1 }), fc.subarray(["Trade price 2027"]))
      .chain(([buying, selling]) => {
        const all = [...buying, ...selling];
        return fc.shuffledSubarray(all, { minLength: all.length });
      });
    await fc.assert(
      fc.asyncProperty(columns, async (headings) => {
        const cells = headings.map((heading) => (BUYING.includes(heading) ? "3.00" : "5.00"));
        const { items } = await read([`sku;name;${headings.join(";")}`, `A;Nut;${cells.join(";")}`]);
        expect(items).toMatchObject([{ cost: "3.00", price: cells.includes("5.00") ? "5.00" : null }]);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  test.each([
    ["Price,Retail price", ",5.00"],
    ["Price class,Trade price", "B,5.00"],
    ["Special price,Trade price", "4.00,5.00"],
    ["Price after VAT,Price before VAT", "6.00,5.00"],
    ["vkBrutto,vkNetto", "6.00,5.00"],
  ])("is the second of %s", async (headings, cells) => {
    expect(await itemsOf([`sku,name,${headings}`, `A,Nut,${cells}`])).toEqual(["A | Nut | 5.00 | ?"]);
  });

  test("is named when another column could be meant, or when it may include tax", async () => {
    expect((await read(["sku,name,Price,Sale price", "A,Nut,5,4"])).notes).toEqual([
      'Prices were read from "Price", and not: Sale price.',
    ]);
    expect((await read(["sku,name,Price,MSRP", "A,Nut,,4"])).notes).toEqual([
      'Prices were read from "MSRP", and not: Price.',
    ]);
    expect((await read(["sku,name,Price incl. VAT", "A,Nut,5"])).notes).toEqual([
      expect.stringContaining("may include tax"),
    ]);
  });
});

test.each([
  ["Code,Name,Price,", ",,Purchase,Selling", "3.00,5.00", { cost: "3.00", price: "5.00" }],
  ["Code,Name,Price,Cost", ",,EUR per 100,EUR", "5.00,0.03", { cost: "0.03", price: "0.05" }],
  [
    "Code,Name,Price,",
    "Code,Name,1-9,10+",
    "5.00,4.00",
    { price: "5.00", breaks: [{ from: 10, price: "4.00" }] },
  ],
])("the headings %s go on in the row below: %s", async (headings, below, cells, item) => {
  expect(await read([headings, below, `A,Nut,${cells}`])).toMatchObject({ items: [item], skipped: [] });
});

describe("a tier's price", () => {
  test.each([
    ["Price,Tier 1 Price,Tier 2 Price", "5,4,3", []],
    ["Price,Qty 2026", "5,70", []],
    ["Price 2026-27", "5", []],
    ["Price,Qty,Tier 1 Price", "5,70,4", []],
    ["Price,Tier 1 Price,Tier 1 Qty,Tier 2 Price,Tier 2 Qty", "5,4,10,3,50", [10, 50]],
    ["Price,Tier 1 Min Qty,Tier 2 Min Qty,Tier 1 Price,Tier 2 Price", "5,10,50,4,3", [10, 50]],
  ])("is a break only with its own quantity: %s", async (headings, cells, quantities) => {
    const { items } = await read([`sku,name,${headings}`, `A,Nut,${cells}`]);
    const breaks = quantities.map((from, tier) => ({ from, price: `${4 - tier}.00` }));
    expect(items).toMatchObject([{ price: "5.00", breaks }]);
  });

  test("does not apply from the tier's number, even when it is chosen as a break", async () => {
    const { items, notes } = await read(["sku,name,Price,Tier 1 Price", "A,Nut,5,4"], {
      columns: ["sku", "name", "price", "breakPrice"],
    });
    expect(items).toMatchObject([{ price: "5.00", breaks: [] }]);
    expect(notes).toEqual([expect.stringContaining("has no quantity")]);
  });
});

test("breaks on rows of their own give the same item in any order", async () => {
  const rows = ["A,Nut,1,5", "A,Nut,10,4", "B,Bolt,25,9", 'A,Nut,"1,000",3'];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (shuffled) => {
      const { items, skipped } = await read(["sku,name,Min Qty,price", ...shuffled]);
      expect(skipped).toEqual([]);
      expect(items.find(({ sku }) => sku === "A")).toMatchObject({
        price: "5.00",
        breaks: [
          { from: 10, price: "4.00" },
          { from: 1000, price: "3.00" },
        ],
      });
    }),
    { seed: 7, numRuns: 20 },
  );
});

test("a workbook's row may have a remark beyond its headings", async () => {
  const bytes = await writeExcelFile([
    ["sku", "name", "price"],
    ["A", "Nut", 5, "new"],
  ]).toBuffer();
  expect((await readCatalog({ name: "list.xlsx", bytes }, "USD")).items).toMatchObject([{ price: "5.00" }]);
});

describe("a list that lacks codes or names", () => {
  test("goes by its names, and not by its line numbers, sections or totals", async () => {
    const { items, skipped, notes } = await read([
      "No,Product,Price",
      ",Oils,",
      "1,Total Quartz oil 5 l,31.00",
      "2,Chain oil,9.00",
      ",Total Oils,40.00",
      ",Grand total,40.00",
    ]);
    expect(items.map(({ sku }) => sku)).toEqual(["Total Quartz oil 5 l", "Chain oil"]);
    expect(skipped.map(({ row }) => row)).toEqual([2, 5, 6]);
    expect(notes).toEqual(["Items without a SKU go by their name (row 3 and 1 more)."]);
  });

  test.each([
    [
      "the maker's code before the barcode",
      "EAN,Fabrikantscode,Omschrijving,Prijs",
      "2000000000022,K-1,Kraan,2",
    ],
    ["a code under a heading of its own", "Norwick code,Name,Price", "K-1,Kraan,2"],
  ])("takes %s", async (_, headings, row) => {
    expect(await itemsOf([headings, row.replace("K-1", "KR-1")])).toEqual(["KR-1 | Kraan | 2.00 | ?"]);
  });

  test("finds its names under a heading in any language", async () => {
    expect(
      await itemsOf(["SKU,Ryhmä,Nimike,Price", "A,Osat,Kuula venttiili,2", "B,Osat,Ilma letku,3"]),
    ).toEqual(["A | Kuula venttiili | 2.00 | ?", "B | Ilma letku | 3.00 | ?"]);
  });

  test("does not take a column that many different items share as the SKU", async () => {
    const rows = Array.from({ length: 10 }, (_, size) => `FAST${size % 2},Nut M${size},1`);
    expect((await read(["Code,Name,Price", ...rows])).items).toHaveLength(10);
  });
});

test.each([
  ["cost", "#N/A", { cost: null }],
  ["cost", "see invoice", { cost: null }],
  ["cost", "3.00 €", { cost: null }],
  ["stock", "2 weeks", { stock: [] }],
  ["order multiple", "-5", { orderMultiple: null }],
  ["packs", "loose", { packs: [] }],
  ["price breaks", "many", { breaks: [] }],
  ["mpn", "#REF!", { mpn: null }],
])("%s of %s is left blank and said, and the item stays", async (heading, cell, blank) => {
  const { items, notes, currency } = await read([`sku,name,price,${heading}`, `A,Nut,$5.00,${cell}`]);
  expect({ items, currency }).toMatchObject({ items: [{ price: "5.00", ...blank }], currency: "USD" });
  expect(notes).toEqual([expect.stringContaining("A cell in row 2 was left blank")]);
});

test("an inactive item is imported, and that is said", async () => {
  const { items, notes } = await read(["sku,name,price,Status", "A,Nut,1,Active", "B,Bolt,2,Inactive"]);
  expect(items).toHaveLength(2);
  expect(notes).toEqual([expect.stringMatching(/inactive.*row 3/)]);
});
