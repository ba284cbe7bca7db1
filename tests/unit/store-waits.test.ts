import { expect, test } from "vitest";
import { requestedWaitMs } from "@/lib/platform/http/requested-wait";

test.each([
  ["X-Rate-Limit-Time-Reset-Ms", "1500"],
  ["X-Request-Window-Resets-After", "1.5"],
  ["X-Request-Window-Resets-After", "1.5 s"],
])("the store's %s: %s is a wait, but only with a refusal", (name, value) => {
  const waitAfter = (status) => requestedWaitMs(new Response(null, { status, headers: { [name]: value } }));
  expect([waitAfter(429), waitAfter(200)]).toEqual([1500, 0]);
});
