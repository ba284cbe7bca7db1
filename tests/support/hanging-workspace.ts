/** Starts quotes whose every call to NetSuite hangs. After `release` they go on, as each call under way ends. */
export async function hangNetSuite(desk, request: string, count: number, delayMs: number) {
  const setFaults = (...faults) => desk.send("PUT", "/api/demo/faults", { faults });
  await setFaults({ system: "netsuite", kind: "slow", delayMs });
  const quotes: { id: string }[] = [];
  while (quotes.length < count) quotes.push(await desk.start(request));
  return { quotes, release: () => setFaults() };
}
