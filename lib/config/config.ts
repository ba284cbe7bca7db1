import { z } from "zod";
import { readModelSettings } from "@/lib/platform/model/settings";
import { parseSettings } from "@/lib/platform/process/environment";
import { configurePlatform } from "@/lib/platform/process/settings";

const limit = (fallback: number) => z.coerce.number().int().positive().default(fallback);
const HttpUrl = z.url({ protocol: /^https?$/ });

const Limits = z.object({
  MAX_REQUEST_MB: limit(10),
  MAX_REQUEST_LINES: limit(2000),
  MAX_CATALOG_MB: limit(50),
  MAX_CATALOG_ROWS: limit(100_000),
  MAX_CUSTOMER_ROWS: limit(20_000),
  MAX_UNPACKED_MB: limit(200),
  MAX_LOGO_MB: limit(2),
  MAX_QUOTES_PER_MINUTE: limit(120),
  MAX_AGENT_MESSAGES_PER_MINUTE: limit(600),
  MAX_WORKSPACES_PER_MINUTE: limit(120),
  MAX_SIGN_INS_PER_ACCOUNT: limit(10),
  MAX_SIGN_INS_PER_ADDRESS: limit(60),
  MAX_NEW_APPS_PER_MINUTE: limit(60),
  MAX_TOKEN_REQUESTS_PER_MINUTE: limit(600),
  MAX_QUOTE_CALLS: limit(500),
  MAX_QUOTE_SECONDS: limit(600),
  MAX_BUYER_MESSAGES_PER_QUOTE: limit(100),
  MAX_WORKSPACE_MB: limit(250),
  MAX_WORKSPACES: limit(50_000),
  MAX_IMPORTED_ROWS: limit(2_000_000),
});
export type LimitName = keyof typeof Limits.shape;

const Suppliers = z
  .array(
    z.object({ slug: z.string().regex(/^[a-z0-9-]+$/), name: z.string().min(1), url: HttpUrl.optional() }),
  )
  .refine(
    (suppliers) => new Set(suppliers.map(({ slug }) => slug)).size === suppliers.length,
    "Two suppliers have the same slug",
  );

const jsonText = z.string().transform((value, context): unknown => {
  try {
    return JSON.parse(value);
  } catch {
    context.addIssue("Expected JSON");
    return z.NEVER;
  }
});

const listOf = (item: z.ZodType<string, string>) =>
  z
    .string()
    .default("")
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));

const Environment = z.object({
  PORT: z.coerce.number().int().min(1).max(65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: HttpUrl.optional(),
  INTERNAL_URL: HttpUrl.optional(),
  REPLICA_NAME: z
    .string()
    .regex(/^[\w.:-]{1,80}$/)
    .optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: HttpUrl.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: HttpUrl.optional(),
  OTEL_SDK_DISABLED: z.stringbool().default(false),
  SIGN_IN: z.stringbool().default(false),
  TOKEN_SECRET: z.string().min(32).optional(),
  TRUSTED_PROXIES: listOf(z.string()),
  OAUTH_CLIENT_HOSTS: listOf(z.hostname("Expected host names, such as claude.ai").toLowerCase()),
  MCP_CLIENT_ORIGINS: listOf(HttpUrl.transform((url) => new URL(url).origin)),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  CALL_TIMEOUT_MS: limit(30_000),
  SUPPLIER_TIMEOUT_MS: limit(10_000),
  NETSUITE_URL: HttpUrl.optional(),
  BIGCOMMERCE_URL: HttpUrl.optional(),
  STORE_ENABLED: z.stringbool().default(true),
  PRICING_AGENT_URL: HttpUrl.optional(),
  SUPPLIERS: jsonText.pipe(Suppliers).default([
    { slug: "brennick", name: "Brennick Supply" },
    { slug: "calloway", name: "Calloway Industrial" },
    { slug: "tarn", name: "Tarn & Mercer" },
  ]),
  OUTSIDE_SYSTEMS_SIMULATED: z.stringbool().default(false),
  ...Limits.shape,
});

/** A system that the agents call. */
export type SystemAddress = {
  slug: string;
  name: string;
  url: string;
  /** Its path when it is served here, which our own tokens for it must name. */
  audience: string;
  builtIn: boolean;
  /** How the settings with its credentials begin, as in NETSUITE_TOKEN. */
  settingsPrefix: string;
};

const LOOPBACK = ["127.0.0.1", "::1", "localhost"];

export function readConfig(variables: Record<string, string | undefined>) {
  const env = parseSettings(Environment, variables);

  const ownHost = ["0.0.0.0", "::"].includes(env.HOST) ? "127.0.0.1" : env.HOST;
  const ownUrl = `http://${ownHost.includes(":") ? `[${ownHost}]` : ownHost}:${env.PORT}`;
  const internalUrl = new URL(env.INTERNAL_URL ?? ownUrl).origin;
  const system = (
    slug: string,
    name: string,
    path: string,
    settingsPrefix: string,
    url?: string,
  ): SystemAddress => ({
    settingsPrefix,
    slug,
    name,
    url: url ?? internalUrl + path,
    audience: path,
    builtIn: url === undefined,
  });

  const erp = system("netsuite", "NetSuite", "/api/mcp/netsuite", "NETSUITE", env.NETSUITE_URL);
  const store = env.STORE_ENABLED
    ? system("bigcommerce", "BigCommerce", "/api/mcp/bigcommerce", "BIGCOMMERCE", env.BIGCOMMERCE_URL)
    : null;
  const pricingAgent = system(
    "pricing",
    "The pricing agent",
    "/api/a2a/pricing",
    "PRICING_AGENT",
    env.PRICING_AGENT_URL,
  );
  const suppliers = env.SUPPLIERS.map(({ slug, name, url }) =>
    system(
      slug,
      name,
      `/api/mcp/suppliers/${slug}`,
      `SUPPLIER_${slug.toUpperCase().replaceAll("-", "_")}`,
      url,
    ),
  );
  const deskTool = system("quoting", "Quotewire", "/api/mcp/quoting", "QUOTING");
  const systems = [erp, store, ...suppliers, pricingAgent, deskTool].filter((one) => one !== null);

  const outside = systems.find(({ builtIn }) => !builtIn);
  if (outside && !env.SIGN_IN && !env.OUTSIDE_SYSTEMS_SIMULATED && !LOOPBACK.includes(env.HOST)) {
    throw new Error(
      `${outside.name} is configured as a real system, and anyone who reaches ${env.HOST} could write to it. ` +
        "Set SIGN_IN=true or HOST=127.0.0.1, or OUTSIDE_SYSTEMS_SIMULATED=true if it is a simulator.",
    );
  }

  return {
    host: env.HOST,
    port: env.PORT,
    ownUrl,
    internalUrl,
    publicUrl: new URL(env.PUBLIC_URL ?? ownUrl).origin,
    replica: env.REPLICA_NAME ?? "main",
    exportsTraces:
      !env.OTEL_SDK_DISABLED &&
      Boolean(env.OTEL_EXPORTER_OTLP_ENDPOINT ?? env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT),
    signIn: env.SIGN_IN,
    tokenSecret: env.TOKEN_SECRET,
    trustedProxies: env.TRUSTED_PROXIES,
    oauthClientHosts: env.OAUTH_CLIENT_HOSTS,
    mcpClientOrigins: env.MCP_CLIENT_ORIGINS,
    logLevel: env.LOG_LEVEL,
    callTimeoutMs: env.CALL_TIMEOUT_MS,
    supplierTimeoutMs: env.SUPPLIER_TIMEOUT_MS,
    limits: {
      ...Limits.parse(env),
      // A team's one workspace is its whole business, and has this limit only if it is set.
      ...(env.SIGN_IN && !variables.MAX_WORKSPACE_MB && { MAX_WORKSPACE_MB: Infinity }),
    },
    model: readModelSettings(variables),
    erp,
    store,
    pricingAgent,
    deskTool,
    suppliers,
    realSuppliers: env.OUTSIDE_SYSTEMS_SIMULATED
      ? []
      : env.SUPPLIERS.flatMap(({ slug, url }) => (url ? slug : [])),
    systems,
  };
}

export const config = readConfig(process.env);
configurePlatform(config);
