packages:
  - packages/*
  - apps/*
  - "!apps/copilotkit"
  - examples/*

catalog:
  "@ag-ui/core": ^1.0.5
  "@hono/node-server": ^2.1.13
  "@langchain/core": ^1.5.1
  "@types/node": ^22.19.0
  hono: ^5.0.3
  postgres: ^4.3.0
  quick-lru: ^8.0.0
  rolldown: ^1.5.1
  typescript: ^7.1.2
  zod: ^4.6.7

# Each ships prebuilt binaries or works without its build, so nothing is compiled on install.
allowBuilds:
  better-sqlite3: false
  cpu-features: false
  esbuild: false
  protobufjs: false
  ssh2: false

overrides:
  # Optional peers that would give the tests a second copy of LangChain.
  "debug>supports-color": "-"
  "langsmith>@opentelemetry/api": "-"
  "langsmith>@opentelemetry/sdk-trace-base": "-"
  # The root depends on file:.bundle/<name>, which exists only when npm installs it from git.
  "b4-monorepo>@b4run/cli": workspace:*
  "b4-monorepo>@b4run/client": workspace:*
  "b4-monorepo>@b4run/core": workspace:*
  "b4-monorepo>@b4run/langchain": workspace:*
  "b4-monorepo>@b4run/mcp": workspace:*
  "b4-monorepo>@b4run/models": workspace:*
  "b4-monorepo>@b4run/permissions": workspace:*
  "b4-monorepo>@b4run/postgres-storage": workspace:*
  "b4-monorepo>@b4run/sdk": workspace:*
  "b4-monorepo>@b4run/server": workspace:*
  "b4-monorepo>@b4run/sql-storage": workspace:*
  "b4-monorepo>@b4run/sqlite-storage": workspace:*
  "b4-monorepo>@b4run/testing": workspace:*
  "b4-monorepo>@b4run/toolloop": workspace:*
