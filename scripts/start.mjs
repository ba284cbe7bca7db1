// npm start, npm run dev (--dev) and npm run build (--build). Plain JavaScript, because nothing is installed yet.
import { runScript } from "./bootstrap.mjs";
import { endWithLauncher } from "./launcher.mjs";

endWithLauncher();
await runScript("./serve.ts");
