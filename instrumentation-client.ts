import { config } from "zod";

// The content security policy forbids the compiled parsers that Zod would otherwise try.
config({ jitless: true });
