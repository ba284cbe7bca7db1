// npm run db:query [-- [--write] "SQL"]. Without SQL, it lists the tables and their columns.
import { parseArgs } from "node:util";
import { LIST_TABLES } from "@/lib/platform/db/statement";
import { withStatements } from "./statements";

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
const statement = { sql: positionals.join(" ") || LIST_TABLES, mayWrite: values.write ?? false };

console.log(await withStatements((run) => run(statement)));
