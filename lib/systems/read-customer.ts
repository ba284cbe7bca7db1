import { z } from "zod";
import { type Customer, CustomerRecord, emailsIn, type UnreadableCustomer } from "@/lib/contracts/customer";
import { cleanText, shorten } from "@/lib/platform/process/text";

const words = z
  .union([z.string(), z.number()])
  .transform((value) => shorten(cleanText(String(value)), 200))
  .catch("");
/** Enough to name a record, and to tell that a request is from its customer. */
const Identity = z.object({ id: words, name: words, contact: words, email: words });

function addressesIn(field: string | null | undefined) {
  const [email = "", ...otherEmails] = emailsIn(field ?? "");
  return { email, otherEmails };
}

export function customerOf({
  contact,
  email,
  shipTo,
  addresses,
  priceLevel,
  terms,
  ...record
}: CustomerRecord): Customer {
  return {
    ...record,
    ...addressesIn(email),
    contact: contact ?? "",
    shipTo: shipTo ?? "",
    addresses: [...new Set([shipTo ?? "", ...(addresses ?? [])])].filter(Boolean),
    priceLevel: priceLevel ?? "",
    terms: terms ?? "",
  };
}

type Unreadable = UnreadableCustomer & Pick<Customer, "contact" | "email" | "otherEmails">;

export function readCustomer(record: unknown): Customer | Unreadable {
  const { data, error } = CustomerRecord.safeParse(record);
  if (data) return customerOf(data);
  const identity = Identity.safeParse(record).data ?? Identity.parse({});
  const fields = new Set(
    error.issues.flatMap(({ path }) => path.filter((key) => typeof key === "string").join(".") || []),
  );
  const problem = fields.size > 0 ? `Missing or not valid: ${[...fields].join(", ")}.` : "It has no fields.";
  return { ...identity, ...addressesIn(identity.email), problem };
}
