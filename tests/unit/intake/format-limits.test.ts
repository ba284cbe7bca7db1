import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { drawn, pages } from "./printed";
import { file, linesOf, read } from "./reading";
import { MESSAGES, ods, SPREADSHEETS } from "./saved-as";

vi.hoisted(() => {
  vi.stubEnv("MAX_UNPACKED_MB", "2");
  vi.stubEnv("MAX_REQUEST_LINES", "10");
  vi.stubEnv("MAX_CATALOG_ROWS", "10");
});

const listOf = (count: number) => [
  ["Line", "SKU", "Name", "Qty"],
  ...Array.from({ length: count }, (_, index) => [index + 1, `SH-${index}`, `Shim ${index} mm`, 4]),
];
const refusal = (status: number, cause: string) => ({ status, message: expect.stringContaining(cause) });

test.each(Object.entries({ ...SPREADSHEETS, ...MESSAGES }))(
  "a request with too many rows is refused as %s",
  async (_, save) => {
    await expect(read(await save(listOf(300)))).rejects.toMatchObject(refusal(413, "MAX_REQUEST_LINES"));
  },
);

test.each(Object.entries(SPREADSHEETS))("a catalog with too many rows is refused as %s", async (_, save) => {
  await expect(readCatalog(await save(listOf(300)), "USD")).rejects.toMatchObject(
    refusal(413, "MAX_CATALOG_ROWS"),
  );
});

test.each(["xlsx", "xlsb", "ods", "docx"])(
  "a .%s that unpacks too far is refused, whatever size it declares",
  async (format) => {
    const { name, bytes } = await SPREADSHEETS[format](listOf(1));
    const padding = strToU8(" ".repeat(3 * 2 ** 20));
    const honest = Buffer.from(zipSync({ ...unzipSync(bytes), "padding.xml": padding }));
    const understated = Buffer.from(honest);
    understated.writeUInt32LE(100, honest.lastIndexOf("PK\x01\x02") + 24);
    for (const archive of [honest, understated])
      await expect(read(file(name, archive))).rejects.toMatchObject(refusal(413, "MAX_UNPACKED_MB"));
  },
);

test.each([
  ["one stream", 1, 3 * 2 ** 20],
  ["many streams", 20, 2 ** 18],
])("a PDF that unpacks too far in %s is refused, and the next is read", async (_, count, length) => {
  const padded = await drawn((document) => {
    for (let page = 0; page < count; page++)
      document.addPage().addContent(" ".repeat(length)).text("4 x Shim");
  });
  await expect(read(padded)).rejects.toMatchObject(refusal(413, "MAX_UNPACKED_MB"));
  expect(await linesOf(await pages([[100, [40, "4 x Shim"]]]))).toEqual(["4: Shim"]);
});

test("a PDF with too many pages is refused before any is read", async () => {
  const long = await pages(...Array.from({ length: 501 }, () => []));
  await expect(read(long)).rejects.toMatchObject(refusal(422, "more than 500 pages"));
});

test("an .ods cell that is repeated over the whole sheet is refused", async () => {
  const cell =
    '<table:table-cell table:number-columns-repeated="1024" office:value-type="float" office:value="1"><text:p>1</text:p></table:table-cell>';
  const table = `<table:table table:name="A"><table:table-row table:number-rows-repeated="1048576">${cell}</table:table-row></table:table>`;
  await expect(read(ods(table))).rejects.toMatchObject(refusal(422, "too many cells"));
});

test.each(["xlsx", "xlsb", "xls", "ods", "xml", "HTML named .xls", "html", "mhtml", "rtf", "docx"])(
  "a cut file is refused as %s",
  async (format) => {
    const { name, bytes } = await SPREADSHEETS[format](listOf(9));
    await expect(read(file(name, bytes.subarray(0, bytes.length * 0.7)))).rejects.toMatchObject(
      refusal(422, "is cut short"),
    );
  },
);
