// Next's own command line, made to end with the process that started it, even if that one is killed outright.
if (!process.connected) process.exit(1);
process.on("disconnect", () => process.exit(1));
process.channel?.unref();

await import("next/dist/bin/next");
