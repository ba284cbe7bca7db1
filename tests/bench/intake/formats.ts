import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { read } from "../../unit/intake/reading";
import { MESSAGES, type Rows, SPREADSHEETS } from "../../unit/intake/saved-as";

const itemsOf = (count: number): Rows =>
  Array.from({ length: count }, (_, index) => [
    `BX-${index}`,
    `Hex bolt M${3 + (index % 20)} x ${10 + index} mm`,
    1 + ((index * 37) % 500),
  ]);

const READERS = {
  request: {
    usualRows: 200,
    formats: { ...SPREADSHEETS, ...MESSAGES },
    rowsOf: (count: number) => [
      ["Line", "Part no", "Description", "Qty"],
      ...itemsOf(count).map((item, index) => [index + 1, ...item]),
    ],
    count: async (upload) => (await read(upload)).lines.length,
  },
  catalog: {
    usualRows: 5000,
    formats: SPREADSHEETS,
    rowsOf: (count: number) => [["SKU", "Name", "Price"], ...itemsOf(count)],
    count: async (upload) => (await readCatalog(upload, "USD")).items.length,
  },
};

/** Prints the processor time, of all threads, that each format takes at the usual size and at ten times that. */
export async function timeFormats(): Promise<void> {
  for (const [reader, { usualRows, formats, rowsOf, count }] of Object.entries(READERS)) {
    console.log(`${reader}: milliseconds for ${usualRows} and ${usualRows * 10} rows`);
    for (const [format, save] of Object.entries(formats)) {
      const time = async (rows: number) => {
        const upload = await save(rowsOf(rows));
        const before = process.cpuUsage();
        const found = await count(upload);
        const { user, system } = process.cpuUsage(before);
        if (found !== rows) throw new Error(`${format} gave ${found} of ${rows} rows`);
        return Math.round((user + system) / 1000);
      };
      // The first reading also loads and compiles the code.
      await time(usualRows);
      const [usual, tenfold] = [await time(usualRows), await time(usualRows * 10)];
      const figures = [usual, tenfold, `x${(tenfold / usual).toFixed(1)}`];
      console.log(`  ${format.padEnd(24)}${figures.map((figure) => String(figure).padStart(8)).join("")}`);
    }
  }
}
