// Loaded into a server by NODE_OPTIONS, beside --expose-gc. On SIGUSR2 it prints what survives a collection.
process.on("SIGUSR2", () => {
  globalThis.gc();
  console.log(`live heap: ${process.memoryUsage().heapUsed} bytes`);
});
