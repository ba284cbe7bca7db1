import type { NextConfig } from "next";
import manifest from "./package.json";

const isDevelopment = process.env.NODE_ENV === "development";
const isStartedByScript = process.env.STARTED_BY_SCRIPT === "true";

if (isDevelopment && !isStartedByScript) {
  console.error(
    "Run `npm run dev` instead. It also starts and migrates the database, and reloads the agents.",
  );
  process.exit(1);
}

// Set here, so that both also hold for a plain `npx next`.
process.env.NEXT_TELEMETRY_DISABLED = "1";
// `next dev` asks the registry for Next's latest version, and has no switch for that. This is no URL, so it gives up.
if (isDevelopment) process.env.npm_config_registry = "http-off";

// Next starts each page with inline scripts, and its development server evaluates more.
const contentPolicy = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${isDevelopment ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const securityHeaders = [
  { key: "X-Content-Type-Options", value: "nosniff" },
  { key: "Content-Security-Policy", value: contentPolicy.join("; ") },
  { key: "Permissions-Policy", value: "camera=(), microphone=(), geolocation=()" },
  // A buyer's link is a credential, and must not travel in a Referer.
  { key: "Referrer-Policy", value: "no-referrer" },
];

const UNBUNDLED = ["pg-boss", "pino", "piscina", "highs", "pdfkit", "fontkit", "pdfjs-dist"];
/** Node loads these sooner than the development server compiles them. */
const LARGE =
  /^(@(a2a-js|ai-sdk|kenjiuno|modelcontextprotocol|opentelemetry)\/|(ai|better-auth|chrono-node|jose|nodemailer|zod)$)/;

const development: NextConfig = {
  serverExternalPackages: [
    ...UNBUNDLED,
    ...Object.keys(manifest.dependencies).filter((name) => LARGE.test(name)),
  ],
  pageExtensions: ["dev.ts", "tsx", "ts"],
  // By way of a path that stays open when SIGN_IN is set.
  rewrites: async () => ({
    beforeFiles: [
      {
        source: "/api/health",
        has: [{ type: "query", key: "reload-agents" }],
        destination: "/api/reload-agents",
      },
    ],
  }),
  logging: { incomingRequests: { ignore: [/^\/api\/health/] } },
};

const config: NextConfig = {
  // Otherwise `next dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Nothing reads them in production, and they take a good part of the build.
    turbopackSourceMaps: isDevelopment,
    // Loading every route before the first request costs a second of the start, and memory.
    preloadEntriesOnStart: false,
    // Next cuts a longer body short for proxy.ts. This leaves enough of one to see that it is over MAX_REQUEST_MB.
    proxyClientMaxBodySize: "11mb",
  },
  // Only on request, as `next start` does not serve it.
  output: process.env.BUILD_STANDALONE ? "standalone" : undefined,
  poweredByHeader: false,
  // Some clients add a slash to an endpoint's URL, and do not follow a redirect with their POST.
  skipTrailingSlashRedirect: true,
  // `npm start` does not wait for a type check, and the `build` script has run one already.
  typescript: { ignoreBuildErrors: isStartedByScript && !process.env.BUILD_STANDALONE },
  serverExternalPackages: UNBUNDLED,
  // Otherwise a lockfile in any folder above is taken for the root.
  turbopack: { root: process.cwd() },
  headers: async () => [{ source: "/:path*", headers: securityHeaders }],
};

export default isDevelopment ? { ...config, ...development } : config;
