import { z } from "zod";
import { ROLES } from "@/lib/contracts/status";
import { Instant, text } from "./values";
import { User } from "./workspace";

export const PASSWORD_LENGTH = { min: 12, max: 128 };

const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email("Use an address such as ana@example.com"));
const Name = text(80).min(1, "Give a name");
const Password = z.string().max(PASSWORD_LENGTH.max);
export const NewPassword = Password.min(
  PASSWORD_LENGTH.min,
  `A password needs at least ${PASSWORD_LENGTH.min} characters`,
);

export const SignInBody = z.object({ email: Email, password: Password });
export type SignInBody = z.infer<typeof SignInBody>;
export const ChangePasswordBody = z.object({ currentPassword: Password, newPassword: NewPassword });
export type ChangePasswordBody = z.infer<typeof ChangePasswordBody>;

export const Person = User.extend({ role: z.enum(ROLES) });
export type Person = z.infer<typeof Person>;
export const TeamReply = z.object({ people: z.array(Person) });

export const NewPersonBody = z.strictObject({
  name: Name,
  email: Email,
  role: z.enum(ROLES),
  password: NewPassword,
});
export type NewPersonBody = z.infer<typeof NewPersonBody>;
export const PersonBody = NewPersonBody.partial();
export type PersonBody = z.infer<typeof PersonBody>;

/** The open demo reads only `readOnly`. */
export const NewTokenBody = z.object({
  name: Name.default("Unnamed"),
  readOnly: z.boolean().default(false),
  days: z.int().min(1).max(365).default(90),
});
export type NewTokenBody = z.infer<typeof NewTokenBody>;
export const NewTokenReply = z.object({ token: z.string(), id: z.string().optional() });

export const ApiToken = z.object({
  id: z.string(),
  name: z.string(),
  readOnly: z.boolean(),
  createdAt: Instant,
  expiresAt: Instant,
  owner: User,
});
export type ApiToken = z.infer<typeof ApiToken>;
export const TokensReply = z.object({ tokens: z.array(ApiToken) });

/** An OAuth client that someone has let into the desk's MCP server. */
export const ConnectedApp = z.object({
  id: z.string(),
  name: z.string().describe("What the app calls itself, which nobody has checked"),
  redirectHost: z.string(),
  readOnly: z.boolean(),
  createdAt: Instant,
  owner: User.nullable(),
});
export type ConnectedApp = z.infer<typeof ConnectedApp>;
export const ConnectedAppsReply = z.object({ apps: z.array(ConnectedApp) });

export const ApproveAppBody = z.object({
  query: text(16_000).describe("The query of the authorization request"),
});
export const ApproveAppReply = z.object({ redirectUrl: z.string() });

export const RevokedReply = z.object({ revoked: z.literal(true) });
export const DoneReply = z.object({ done: z.literal(true) });
