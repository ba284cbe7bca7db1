// The parser cannot pause, so it runs on a thread of its own. Node loads this file as it is, outside any bundle.
import { parentPort, workerData } from "node:worker_threads";
import readExcelFile from "read-excel-file/node";

const BATCH_ROWS = 1000;
const plainNumber = new Intl.NumberFormat("en", { useGrouping: false, maximumFractionDigits: 20 });

function cellText(cell) {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? "";
  return typeof cell === "number" ? plainNumber.format(cell) : String(cell ?? "");
}

const sheets = await readExcelFile(Buffer.from(workerData.buffer));

// Rows travel as JSON in batches, so that the server can take them in a few at a time.
parentPort.postMessage(
  sheets.map(({ sheet, data }) => ({
    name: sheet,
    batches: Array.from({ length: Math.ceil(data.length / BATCH_ROWS) }, (_, index) =>
      JSON.stringify(
        data.slice(index * BATCH_ROWS, (index + 1) * BATCH_ROWS).map((row) => row.map(cellText)),
      ),
    ),
  })),
);
