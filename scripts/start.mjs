// npm start, npm run dev (--dev) and npm run build (--build). Plain JavaScript, because nothing is installed yet.
import { runScript } from "./bootstrap.mjs";

await runScript("./serve.ts");
