import { z } from "zod";
import { ROLES } from "@/lib/contracts/status";
import { readVocabulary } from "@/lib/contracts/vocabulary";
import { GivenPrice, Instant, Money, Percent, text } from "./values";

const accepts = (build: (value: string) => unknown) => (value: string) => {
  try {
    return Boolean(build(value));
  } catch {
    return false;
  }
};

export const Pace = z.enum(["demo", "instant"]);
export type Pace = z.infer<typeof Pace>;

/** Past any of these, a quote needs a manager. `maxTotal` is before tax, in the quote's currency. */
export const Thresholds = z.object({
  minMarginPercent: Percent,
  maxDiscountPercent: Percent,
  maxTotal: Money,
});
export type Thresholds = z.infer<typeof Thresholds>;

export const DEFAULT_THRESHOLDS: Thresholds = {
  minMarginPercent: 20,
  maxDiscountPercent: 10,
  maxTotal: "50000",
};

/** The settings that only a manager may change, also in the open demo. Stored with each quote and offer too. */
export const Policy = z.object({
  taxPercent: Percent.nullable().default(null),
  approval: Thresholds.default(DEFAULT_THRESHOLDS),
});
export type Policy = z.infer<typeof Policy>;

export const PolicyChange = z.object({
  at: Instant,
  /** The manager's, on a team's desk. */
  name: z.string().nullable(),
  before: Policy,
  after: Policy,
});
export const PolicyChangesReply = z.object({ changes: z.array(PolicyChange) });

export const Settings = z.object({
  companyName: text(120).min(1),
  companyAddress: text(400),
  currency: text(3),
  locale: text(35),
  timeZone: text(60),
  paperSize: z.enum(["LETTER", "A4"]),
  holdMinutes: z.number().min(0.02).max(1440),
  validDays: z.int().min(0).max(365),
  /** One entry a line, such as `pookie, duct butter = mastic`. */
  vocabulary: z.string().default(""),
  /** Sends a customer's agent its first offer without the rep, if the quote needs no answer or approval. */
  autoSend: z.boolean().default(false),
  ...Policy.shape,
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  companyName: "Harlow Industrial Supply",
  companyAddress: "4100 Foundry Road\nColumbus, OH 43219\nquotes@harlow.example",
  currency: "USD",
  locale: "en-US",
  timeZone: "America/New_York",
  paperSize: "LETTER",
  holdMinutes: 15,
  validDays: 30,
  vocabulary: "",
  autoSend: false,
  taxPercent: null,
  approval: DEFAULT_THRESHOLDS,
};

/** A supplier that a workspace has named, and that this server serves at /api/mcp/suppliers/{slug}. */
export const OwnSupplier = z.object({ slug: z.string(), name: z.string() });
export type OwnSupplier = z.infer<typeof OwnSupplier>;

/** Stored. The simulators write it, and keep fields of their own in it. */
export const OwnBusiness = z.looseObject({
  suppliers: z.array(OwnSupplier.loose()).default([]),
  /** No new quote asks these, but earlier ones may still order from them. */
  formerSuppliers: z.array(OwnSupplier.loose()).default([]),
});
export type OwnBusiness = z.infer<typeof OwnBusiness>;

export const NewWorkspaceBody = z.object({ pace: Pace.default("demo") });
export const NewWorkspaceReply = z.object({ id: z.string(), token: z.string() });
export const WorkspaceBody = z
  .strictObject({
    ...Settings.shape,
    pace: Pace,
    autoSend: z.boolean(),
    taxPercent: Percent.nullable(),
    approval: z.strictObject({ ...Thresholds.shape, maxTotal: GivenPrice }).partial(),
    vocabulary: text(20_000).superRefine((value, context) => {
      const [fault] = readVocabulary(value).faults;
      if (fault)
        context.addIssue(`“${fault.slice(0, 80)}” is not of the form “their words = the catalog’s words”`);
    }),
    currency: Settings.shape.currency.refine(
      (code) => Intl.supportedValuesOf("currency").includes(code),
      "Use a currency code such as EUR",
    ),
    locale: Settings.shape.locale.refine(
      accepts((locale) => Intl.NumberFormat.supportedLocalesOf(locale).length),
      "Use a locale such as en-US or de-DE",
    ),
    timeZone: Settings.shape.timeZone.refine(
      accepts((timeZone) => new Intl.DateTimeFormat("en", { timeZone })),
      "Use a time zone such as Europe/Berlin",
    ),
  })
  .partial();
export type WorkspaceBody = z.infer<typeof WorkspaceBody>;
export const RoleBody = z.object({ role: z.enum(ROLES) });

export const User = z.object({ id: z.string(), name: z.string(), email: z.string() });
export type User = z.infer<typeof User>;

export const Session = z.object({
  workspaceId: z.string(),
  role: z.enum(ROLES),
  /** Who is signed in to a team's desk. The open demo has nobody. */
  user: User.nullable(),
  pace: Pace,
  settings: Settings,
  /** Given once the workspace has named its suppliers. */
  suppliers: z.array(OwnSupplier).optional(),
});
export type Session = z.infer<typeof Session>;
export const SessionReply = z.object({
  session: Session.nullable(),
  /** True when nobody is signed in to a team's desk. A visitor to the open demo makes a workspace instead. */
  mustSignIn: z.boolean().default(false),
  /** Given by GET when the store is turned off. */
  storeIsOff: z.literal(true).optional(),
});

export const ErasedReply = z.object({ erased: z.literal(true) });
