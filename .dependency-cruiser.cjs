/** Which workspace packages each package's source may import. */
const MAY_IMPORT = {
  toolloop: [],
  sdk: [],
  permissions: ["sdk"],
  models: ["toolloop"],
  core: ["sdk", "permissions", "models", "toolloop"],
  langchain: ["core", "models", "sdk", "toolloop"],
  "sql-storage": ["sdk"],
  "sqlite-storage": ["sql-storage", "sdk"],
  "postgres-storage": ["sql-storage", "sdk"],
  server: ["core"],
  testing: ["sdk", "toolloop"],
  cli: ["server", "langchain", "sqlite-storage", "postgres-storage", "core", "sdk"],
};

/** The one package that may know of each library. */
const OWNERS = {
  "@langchain/": "langchain",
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
    {
      name: "server-names-only-public-types",
      severity: "error",
      from: { path: "^packages/server/src/" },
      to: { path: "^packages/core/", pathNot: "^packages/core/dist/service\\." },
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
