import { describe, expect, test } from "vitest";
import { drawn, type Line, pages, put } from "./printed";
import { file, linesOf, read, summary } from "./reading";

const BOTH = ["40: Hex nut M8", "6: Grease gun"];
const HEADING: Line = [100, [40, "Description"], [240, "Qty"], [300, "Unit price"], [380, "Amount"]];
const NUTS: Line = [120, [40, "Hex nut M8"], [-260, "40"], [-345, "0.25"], [-415, "10.00"]];
const GUNS: Line = [140, [40, "Grease gun"], [-260, "6"], [-345, "20.00"], [-415, "120.00"]];
const TABLE = [HEADING, NUTS, GUNS];

const { stringify } = JSON;

test("reading a PDF leaves the process's own JSON in place", async () => {
  await read(await pages(TABLE));
  expect(JSON.stringify).toBe(stringify);
});

describe("the text of a PDF", () => {
  test("is read once where bold is faked by printing it again", async () => {
    const bold = await drawn((document) => {
      for (const offset of [0, 0.3, 0.3]) put(document.translate(offset, offset), TABLE);
    });
    expect(await linesOf(bold)).toEqual(BOTH);
  });

  test.each([90, 180, 270])(
    "is read when it is turned by %d degrees, under an upright stamp",
    async (angle) => {
      const turned = await drawn((document) => {
        put(document, [[20, [20, "Received 2 March"]]]);
        put(
          document.rotate(angle, { origin: [300, 400] }),
          TABLE.map(([y, ...cells]) => [y + 200, ...cells]),
        );
      });
      expect(await linesOf(turned)).toEqual(BOTH);
    },
  );

  test("leaves out a slanting watermark", async () => {
    const draft = await drawn((document) => {
      put(document, TABLE);
      put(document.rotate(-40, { origin: [240, 120] }), [[120, [240, "COPY 2"]]]);
    });
    expect(await linesOf(draft)).toEqual(BOTH);
  });

  test("includes filled form fields", async () => {
    const form = await drawn((document) => {
      put(document.font("Helvetica").initForm(), [HEADING]);
      for (const [row, values] of [
        ["Hex nut M8", "40"],
        ["Grease gun", "6"],
        ["", ""],
      ].entries())
        for (const [at, value] of values.entries())
          document.formText(`field${row}${at}`, [40, 240][at], 115 + row * 20, [180, 40][at], 16, {
            value,
            fontSize: 10,
          });
    });
    expect(await linesOf(form)).toEqual(BOTH);
  });

  test("is read in a Japanese font that is not embedded", async () => {
    const hex = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");
    const rows = [
      ["品名", "数量"],
      ["六角ナット", "40"],
      ["グリスガン", "6"],
    ];
    const content = rows
      .flatMap((row, y) =>
        row.map((text, x) => `BT /F 10 Tf ${40 + x * 200} ${700 - y * 20} Td <${hex(text)}> Tj ET`),
      )
      .join("\n");
    const face = "/Type /Font /BaseFont /HeiseiMin-W3";
    const glyphs = `${face} /Subtype /CIDFontType0 /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> /FontDescriptor << /FontName /HeiseiMin-W3 /Flags 6 >>`;
    const objects = [
      "<< /Type /Catalog /Pages 2 0 R >>",
      "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
      "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      `<< ${face} /Subtype /Type0 /Encoding /UniJIS-UCS2-H /DescendantFonts [<< ${glyphs} >>] >>`,
    ].map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
    const order = file("order.pdf", `%PDF-1.4\n${objects.join("")}trailer\n<< /Root 1 0 R >>\n%%EOF`);
    expect(await linesOf(order)).toEqual(["40: 六角ナット", "6: グリスガン"]);
  });

  test("stays in its cell where it is cut off by the next", async () => {
    const sheet = await drawn((document) => {
      put(document, [HEADING, [120, [-260, "40"]], GUNS]);
      put(document.rect(38, 115, 195, 20).clip(), [
        [120, [40, "Hex nut M8, zinc plated, to ISO 4032, in bags of 100 or 250"]],
      ]);
    });
    expect(await linesOf(sheet)).toEqual([
      "40: Hex nut M8, zinc plated, to ISO 4032, in bags of 100 or 250",
      BOTH[1],
    ]);
  });

  test("is refused at once if one page has far too much of it", async () => {
    const dense = await drawn((document) => {
      put(
        document.fontSize(0.1),
        Array.from({ length: 35 }, (_, y): Line => [y, [0, "x".repeat(9000)]]),
      );
    });
    await expect(read(dense)).rejects.toThrow("too much text on page 1");
  });

  test("raises a notice if a machine recognised it in a scan", async () => {
    const scan = await drawn((document) => put(document.addContent("3 Tr"), TABLE));
    expect((await read(scan)).notices).toContainEqual(expect.stringContaining("recognised by a machine"));
  });
});

describe("a PDF's table", () => {
  test.each<[string, Line[]]>([
    [
      "a stacked heading over line numbers",
      [
        [88, [40, "Item"], [300, "Order"]],
        [100, [40, "No."], [80, "Description"], [300, "Qty"]],
        [120, [40, "1"], [80, "Hex nut M8"], [300, "40"]],
        [140, [40, "2"], [80, "Grease gun"], [300, "6"]],
      ],
    ],
    [
      "figures that are set right, under headings that are set left",
      [
        [100, [40, "Item"], [200, "Qty"], [260, "Cost"], [320, "Link"], [380, "Notes"]],
        [112, [40, "Hex nut M8"], [-257, "40"], [-317, "$0.25"]],
        [124, [40, "Grease gun"], [-257, "6"], [-317, "$20.00"]],
      ],
    ],
    [
      "a quantity that is only a space from the description",
      [
        [100, [-60, "Qty"], [63, "Description"]],
        [120, [-60, "40"], [63, "Hex nut M8"]],
        [140, [-60, "6"], [63, "Grease gun"]],
      ],
    ],
    [
      "a form's numbered headings",
      [
        [100, [40, "19. ITEM NO."], [160, "20. SUPPLIES/SERVICES"], [340, "21. QUANTITY"], [430, "22. UNIT"]],
        [112, [60, "(1)"], [210, "(2)"], [365, "(3)"], [445, "(4)"]],
        [130, [40, "0001"], [115, "Hex nut M8"], [-400, "40"], [430, "EA"]],
        [150, [40, "0002"], [115, "Grease gun"], [-400, "6"], [430, "EA"]],
      ],
    ],
    [
      "rows of two lines, as SAP prints them",
      [
        [88, [40, "Item"], [90, "Material"], [220, "Description"]],
        [100, [60, "Order qty."], [170, "Unit"], [300, "Price per unit"], [430, "Net value"]],
        [124, [40, "00010"], [90, "700-1017"], [220, "Hex nut M8"]],
        [136, [-160, "40"], [170, "each"], [-360, "0.25"], [-480, "10.00"]],
        [160, [40, "00020"], [90, "700-2210"], [220, "Grease gun"]],
        [172, [-160, "6"], [170, "each"], [-360, "20.00"], [-480, "120.00"]],
      ],
    ],
    [
      "a delivery schedule under a row",
      [
        HEADING,
        NUTS,
        [150, [60, "Promised date"], [240, "Qty"], [300, "UOM"]],
        [162, [60, "3/20/26"], [-260, "40"]],
        [190, [40, "Grease gun"], [-260, "6"], [-345, "20.00"], [-415, "120.00"]],
      ],
    ],
    [
      "its headings at the foot, as on a drawing",
      [
        [100, [45, "2"], [85, "Hex nut M8"], [245, "40"], [305, "Steel"]],
        [120, [45, "1"], [85, "Grease gun"], [245, "6"], [305, "Bought"]],
        [140, [45, "Item"], [85, "Description"], [245, "Qty"], [305, "Remarks"]],
      ],
    ],
  ])("is read with %s", async (layout, lines) => {
    const order = await drawn((document) => {
      put(document, lines);
      if (layout.includes("drawing"))
        for (const x of [40, 80, 240, 300, 380]) document.rect(x, 95, 0.5, 60).fill();
    });
    expect(await linesOf(order)).toEqual(BOTH);
  });

  test("needs no headings, but is then in doubt", async () => {
    const washers: Line = [160, [40, "Washer M6"], [-260, "15"], [-345, "0.10"], [-415, "1.50"]];
    const reading = await read(await pages([[40, [40, "2 Quay Road"]], NUTS, GUNS, washers]));
    expect(summary(reading)).toEqual([...BOTH, "15: Washer M6"]);
    expect(reading.doubts).toEqual([expect.stringContaining("headings were not found")]);
  });

  test("keeps an item that has no quantity", async () => {
    const order = await pages([...TABLE, [160, [40, "Washer M6 x 18"], [-260, "as needed"]]]);
    expect(await linesOf(order)).toEqual([...BOTH, "?: Washer M6 x 18"]);
  });

  test("takes no lines from addresses, totals and terms, but the details in them", async () => {
    const reading = await read(
      await pages(
        [
          [30, [40, "Marsh Pumps Ltd"], [300, "PO no: 2291"]],
          [42, [40, "12 Quay Road"], [300, "Need by: 20 March 2026"]],
          ...TABLE,
          [160, [300, "Total"], [-415, "130.00"]],
          [200, [40, "Send 2 copies of the invoice"]],
          [700, [40, "Bank account"], [240, "44012"]],
        ],
        [
          [40, [40, "1. Supply 3 samples of each item"]],
          [52, [40, "2. Pack 20 cartons to a pallet"]],
        ],
      ),
    );
    expect(summary(reading)).toEqual(BOTH);
    expect(reading).toMatchObject({ reference: "2291", needBy: "2026-03-20", doubts: [] });
  });

  test("is followed by what a letter asks for besides", async () => {
    const letter = await pages([...TABLE, [200, [40, "Please also quote 4 x PB-2210."]]]);
    expect(await linesOf(letter)).toEqual([...BOTH, "4: PB-2210"]);
  });

  test("does not take a footnote's mark for a digit", async () => {
    const marked = await drawn((document) => {
      put(document, TABLE);
      put(document.fontSize(6), [[139, [260, "1"]]]);
    });
    expect(await linesOf(marked)).toEqual(BOTH);
  });

  test("keeps an item whose name ends like a total", async () => {
    const order = await pages([...TABLE, [160, [40, "Gear oil Total 220"], [-260, "3"]]]);
    expect(await linesOf(order)).toEqual([...BOTH, "3: Gear oil Total 220"]);
  });

  test("raises a notice if a page is a copy of another", async () => {
    const { notices } = await read(await pages(TABLE, TABLE));
    expect(notices).toContainEqual(expect.stringContaining("again on page 2"));
  });

  test("has its total checked against its rows", async () => {
    const { notices } = await read(await pages([...TABLE, [160, [300, "Total"], [-415, "475.00"]]]));
    expect(notices).toContainEqual(expect.stringContaining("475.00"));
  });

  test("raises a notice about a row that is out of line with the rest", async () => {
    const stray: Line = [60, [50, "Washer M6"], [-250, "15"], [-335, "0.10"], [-405, "1.50"]];
    const { notices } = await read(await pages(TABLE, [stray]));
    expect(notices).toContainEqual(expect.stringMatching(/page 2 .* “Washer M6 15 0.10 1.50”/));
  });
});
