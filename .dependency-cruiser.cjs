// Which way imports may run. Check with: npx depcruise .
const { relative } = require("node:path");
const swc = require("@swc/core");

/** A folder imports only those before it, so folders form no cycle. One that is not listed comes last. */
const ORDER = {
  "lib/platform": ["process", "db", "wire", "http", "model", "mcp", "runs", "a2a"],
  lib: [
    "platform",
    "contracts",
    "domain",
    "queries",
    "config",
    "matching",
    "reading",
    "accounts",
    "systems",
    "server",
    "simulators",
    "demo",
  ],
  components: [
    "ui",
    "branding",
    "inspector",
    "accounts",
    "shell",
    "connect",
    "offer",
    "request",
    "quote",
    "quote-card",
    "quote-list",
    "results",
    "settings",
    "simulators",
    "demo",
  ],
};

const BROWSER = "^(components|lib/queries)/";
const SERVER =
  "^(app|agents|lib/(accounts|config|matching|reading|server|systems)|lib/platform/(a2a|db|mcp|model|process|runs))/";
/** Schemas and types that the contracts are written with. */
const SHARED = "^lib/platform/(mcp/tool|process/text|http/operation|wire/calls)\\.ts$";

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

function orderRules([parent, folders]) {
  const within = (names) => `^${parent}/(${names.join("|")})/`;
  const comment = "Folders import one way. If this makes no cycle, change ORDER in .dependency-cruiser.cjs.";
  const ruleFor = (from, before) =>
    rule("folder-order", comment, from, { path: `^${parent}/`, pathNot: within(["$1", ...before]) });
  return [
    ...folders.map((folder, place) => ruleFor({ path: within([folder]) }, folders.slice(0, place))),
    ruleFor({ path: `^${parent}/([^/]+)`, pathNot: within(folders) }, folders),
  ];
}

/** `users` are the others that may import the part. */
const removable = (part, users) =>
  rule(
    `${part}-removable`,
    "Join it in app/add-ons.ts or app/desk-layout.tsx, so that a fork can delete it.",
    {
      pathNot: [
        "^app/(add-ons\\.ts|desk-layout\\.tsx)$",
        "^((lib|components)/demo|app/\\(demo\\))/",
        "^scripts/lab\\.ts$",
        ...users,
      ],
    },
    { path: `^((lib|components)/${part}|app/\\(${part}\\))/` },
  );

// dependency-cruiser cannot use TypeScript 7. With swc it parses no JSX, and takes `import type` for an import.
const { parseFileSync } = swc;
swc.parseFileSync = (file, options) => {
  const tree = parseFileSync(file, { ...options, tsx: file.endsWith(".tsx") });
  if (!new RegExp(BROWSER).test(relative(".", file).replaceAll("\\", "/"))) return tree;
  // The browser's client takes its types from the agents' commands, and none of their code.
  const isAgentType = (node) => node.typeOnly && node.source?.value.startsWith("@/agents/");
  return { ...tree, body: tree.body.filter((node) => !isAgentType(node)) };
};

module.exports = {
  forbidden: [
    rule("no-cycle", "Files import one way.", {}, { circular: true }),
    ...Object.entries(ORDER).flatMap(orderRules),
    rule(
      "platform-stands-alone",
      "The platform knows nothing of quoting. Hand it what it needs.",
      { path: "^lib/platform/" },
      { pathNot: "^lib/platform/|node_modules/", dependencyTypesNot: ["core"], couldNotResolve: false },
    ),
    rule(
      "lib-below-agents",
      "Imports run from app to agents to lib, never back.",
      { path: "^lib/" },
      { path: "^(app|agents|components)/" },
    ),
    rule(
      "agents-below-app",
      "Imports run from app to agents to lib, never back.",
      { path: "^agents/" },
      { path: "^(app|components)/" },
    ),
    rule(
      "agents-apart",
      "The agents talk over A2A, and never import each other.",
      { path: "^agents/([^/]+)" },
      { path: "^agents/", pathNot: "^agents/$1/" },
    ),
    rule(
      "pure-domain",
      "The domain and its contracts are pure: no I/O and no framework.",
      { path: "^lib/(contracts|domain)/" },
      { pathNot: ["^lib/(contracts|domain)/", SHARED, "node_modules/(decimal\\.js|zod)/"] },
    ),
    rule(
      "no-server-in-browser",
      "This code runs in the browser. Call the API.",
      { path: BROWSER },
      { path: SERVER, pathNot: SHARED, reachable: true },
    ),
    removable("demo", []),
    removable("simulators", ["^((lib|components)/simulators|app/\\(simulators\\))/"]),
  ],
  options: {
    parser: "swc",
    exclude: "^(\\.\\w|tests/|examples/returns/)",
    doNotFollow: "node_modules|^lib/platform/db/generated/",
    tsConfig: { fileName: "tsconfig.json" },
    skipAnalysisNotInRules: true,
  },
};
