import { readTables } from "@/lib/reading/files/read-tables";
import { pdfPages } from "./pdf-pages";

export async function download(api, path) {
  const response = await api.fetchRaw("GET", path);
  if (!response.ok) throw new Error(`GET ${path}: ${response.status} ${await response.text()}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function pdfText(api, path) {
  return (await pdfPages(await download(api, `${path}/pdf`))).map(({ text }) => text).join("\n");
}

export async function sheetRows(api, path, format) {
  const [table] = await readTables({
    name: `quote.${format}`,
    bytes: await download(api, `${path}/${format}`),
  });
  return table.rows;
}
