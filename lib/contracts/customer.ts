import { z } from "zod";
import { Handle, Money, SignedDecimal, Sku, text } from "./values";

export const CustomerDetails = z.object({
  name: text(200).min(1),
  contact: text(200).default(""),
  email: z.email().or(z.literal("")).default(""),
  shipTo: text(500).default(""),
  priceLevel: text(100).min(1),
  terms: text(100).min(1),
});
export type CustomerDetails = z.infer<typeof CustomerDetails>;

export const Credit = z.object({
  hold: z.enum(["auto", "on", "off"]),
  limit: Money.nullable(),
  balance: SignedDecimal.describe("Negative when the customer is in credit"),
  unbilledOrders: Money,
});
export type Credit = z.infer<typeof Credit>;

export const Customer = CustomerDetails.extend({
  id: Handle,
  otherEmails: z.array(z.email()).default([]),
  addresses: z.array(text(500)).default([]).describe("Every address that it ships to, with shipTo first"),
  priceLevel: text(100).describe("Empty if the customer has none"),
  terms: text(100).describe("Empty if the customer has none"),
  credit: Credit,
  partNumbers: z.array(z.object({ partNumber: z.string(), sku: Sku })),
});
export type Customer = z.infer<typeof Customer>;

/** A customer as an ERP may have it. */
export const CustomerRecord = Customer.pick({ id: true, name: true, credit: true, partNumbers: true }).extend(
  {
    contact: text(200).nullish(),
    email: z.string().nullish().describe("Any number of addresses. Quotes are addressed to the first"),
    shipTo: text(500).nullish(),
    addresses: z.array(text(500)).nullish().describe("Further addresses that it ships to"),
    priceLevel: text(100).nullish(),
    terms: text(100).nullish(),
  },
);
export type CustomerRecord = z.infer<typeof CustomerRecord>;

export const UnreadableCustomer = z.object({ id: z.string(), name: z.string(), problem: z.string() });
export type UnreadableCustomer = z.infer<typeof UnreadableCustomer>;

export function describeUnreadable({ id, name, problem }: UnreadableCustomer): string {
  return `The ERP’s record of ${name || "a customer"}${id && ` (${id})`} cannot be read. ${problem}`;
}

export const CustomersReply = z.object({
  customers: z.array(Customer),
  unreadable: z.array(UnreadableCustomer).default([]).describe("The records that are left out of customers"),
  priceLevels: z.array(z.string()),
  terms: z.array(z.string()),
});

const Email = z.email();

export const emailsIn = (field: string) =>
  field.split(/[\s,;:<>()|]+/).filter((word) => Email.safeParse(word).success);

const nameKey = (name: string) =>
  name
    .normalize("NFKC")
    .replaceAll(/[\s\p{Cf}]/gu, "")
    .toUpperCase();

/** The customers with this name, whatever its letter case or spacing. */
export function namesakes<Named extends { name: string }>(
  customers: readonly Named[],
  name: string,
): Named[] {
  const key = nameKey(name);
  return customers.filter((customer) => nameKey(customer.name) === key);
}
