/** If it fails first, or the test fails before it is awaited, that is the test's failure and no unhandled rejection. */
export function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}
