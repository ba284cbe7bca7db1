// npm test. Plain JavaScript, because nothing is installed yet.
import { runScript } from "./bootstrap.mjs";

await runScript("./check.ts");
