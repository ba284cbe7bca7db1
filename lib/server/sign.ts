import { createHmac } from "node:crypto";
import { signingSecret } from "@/lib/accounts/tokens";

let secret: string | undefined;

/** Start the message with its purpose, so that one signature never stands for another. */
export async function sign(message: string): Promise<Buffer> {
  secret ??= await signingSecret();
  return createHmac("sha256", secret).update(message).digest();
}
