// The standalone build has no tsx, and puts a bundle of pdf-thread.ts in this file's place.
import { register } from "tsx/esm/api";

const unregister = register();
export default (await import("./pdf-thread.ts")).default;
// tsx would take seconds to go through PDF.js, which loads later.
await unregister();
