import { enforceUnpacked } from "../files/scan-markup";

/** Smaller buffers are PDF.js's working space. */
const SMALLEST_COUNTED = 65_536;
const PlainBytes = Uint8Array;

/**
 * PDF.js unpacks a stream to any size, in buffers that a thread's heap limit does not count. This replaces the thread's
 * own `Uint8Array` with one that stops at the limit. Call the result after PDF.js has run, since it swallows errors.
 */
export function meterUnpacking(): () => void {
  let unpacked = 0;
  // Without this, PDF.js uses its own decoders, which all fill such a buffer.
  Reflect.deleteProperty(globalThis, "DecompressionStream");
  globalThis.Uint8Array = new Proxy(PlainBytes, {
    construct(target, values: unknown[]) {
      const [length] = values;
      // A buffer grows by doubling, so half of it is new.
      if (typeof length === "number" && length >= SMALLEST_COUNTED) enforceUnpacked((unpacked += length / 2));
      return Reflect.construct(target, values);
    },
  });
  return () => enforceUnpacked(unpacked);
}
