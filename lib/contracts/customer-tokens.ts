import { z } from "zod";
import { NewTokenBody } from "./accounts";
import { Instant } from "./values";

export const NewCustomerTokenBody = NewTokenBody.pick({ name: true, days: true });
export type NewCustomerTokenBody = z.infer<typeof NewCustomerTokenBody>;
export const NewCustomerTokenReply = z.object({ token: z.string(), id: z.string() });

export const CustomerToken = z.object({
  id: z.string(),
  name: z.string(),
  customerId: z.string(),
  customerName: z.string(),
  createdAt: Instant,
  expiresAt: Instant,
});
export type CustomerToken = z.infer<typeof CustomerToken>;
export const CustomerTokensReply = z.object({ tokens: z.array(CustomerToken) });
