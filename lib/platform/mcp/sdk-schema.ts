import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import type { z } from "zod";

type SdkSchema<Value> = StandardSchemaWithJSON<unknown, Value>;

/** A schema with a check of our own. The SDK asks for the JSON Schema at every call, so that is made once. */
export function sdkSchema<Value>(
  schema: z.ZodObject,
  validate: SdkSchema<Value>["~standard"]["validate"],
): SdkSchema<Value> {
  const { jsonSchema } = schema["~standard"];
  let input: Record<string, unknown> | undefined, output: typeof input;
  return {
    "~standard": {
      version: 1,
      vendor: "quotewire",
      jsonSchema: {
        input: (options) => (input ??= jsonSchema.input(options)),
        output: (options) => (output ??= jsonSchema.output(options)),
      },
      validate,
    },
  };
}
