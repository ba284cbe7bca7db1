export type Upload = { name: string; bytes: Uint8Array };

/** A sheet, a delimited file or an HTML table. Every cell is text, so leading zeros survive. */
export type Table = { name: string; rows: string[][] };
