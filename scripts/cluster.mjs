// npm run cluster. Plain JavaScript, because nothing is installed yet.
import { runScript } from "./bootstrap.mjs";
import { endWithLauncher } from "./launcher.mjs";

endWithLauncher();
await runScript("./cluster/main.ts");
