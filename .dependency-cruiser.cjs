/** Which workspace packages each package's source may import. */
const MAY_IMPORT = {
  client: [],
  toolloop: [],
  sdk: ["toolloop"],
  permissions: ["sdk"],
  models: ["toolloop"],
  core: ["sdk", "permissions", "models", "toolloop"],
  langchain: ["core", "models", "sdk", "toolloop"],
  mcp: ["sdk"],
  "sql-storage": ["sdk"],
  "sqlite-storage": ["sql-storage", "sdk"],
  "postgres-storage": ["sql-storage", "sdk"],
  server: ["core", "langchain", "mcp", "sdk", "toolloop"],
  testing: ["sdk", "toolloop"],
  cli: ["server", "langchain", "sqlite-storage", "postgres-storage", "core", "sdk", "toolloop"],
};

/** The folders of core, each of which imports only those after it. */
const CORE_LAYERS = ["setup", "service", "decide", "public", "turn", "tools", "waits", "thread"];

/** Loaded only when an app needs them. */
const ON_DEMAND = "^packages/(langchain|mcp|sqlite-storage|postgres-storage)/";

/** The one package that may know of each library. */
const OWNERS = {
  "@langchain/": "langchain",
  "@modelcontextprotocol/": "mcp",
  "hono/": "server",
  "better-sqlite3/": "sqlite-storage",
  "postgres/": "postgres-storage",
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
      name: `${name}-import-direction`,
      severity: "error",
      from: { path: `^packages/${name}/src/` },
      to: { path: "^packages/", pathNot: `^packages/(${[name, ...allowed].join("|")})/` },
    })),
    ...Object.entries(OWNERS).map(([library, owner]) => ({
      name: `only-${owner}-knows-its-library`,
      severity: "error",
      from: { path: "^packages/[^/]+/src/", pathNot: `^packages/${owner}/` },
      to: { path: `node_modules/${library}` },
    })),
    ...CORE_LAYERS.slice(1).map((layer, index) => ({
      name: `core-${layer}-import-direction`,
      severity: "error",
      from: { path: `^packages/core/src/${layer}/` },
      to: { path: `^packages/core/src/(${CORE_LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "pay-only-for-what-is-used",
      severity: "error",
      from: { path: "^packages/(cli|server)/src/" },
      to: { path: ON_DEMAND, dynamic: false },
    },
    {
      name: "server-names-only-public-types",
      severity: "error",
      from: { path: "^packages/server/src/" },
      to: { path: "^packages/core/", pathNot: "^packages/core/dist/(service|setup)/index\\." },
    },
    {
      name: "no-undeclared-or-missing-import",
      severity: "error",
      from: { path: "^packages/[^/]+/src/" },
      to: { dependencyTypes: ["unknown", "npm-no-pkg", "npm-unknown"] },
    },
  ],
  options: {
    doNotFollow: "node_modules|/dist/|/test/",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
