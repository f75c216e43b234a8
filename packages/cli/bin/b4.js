#!/usr/bin/env node
// Checked before anything is imported: on an older Node the SQLite driver crashes without a word.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major > 22 || (major === 22 && minor >= 22)) {
  process.getBuiltinModule("node:module").enableCompileCache();
  void import("../dist/main.js");
} else {
  console.error(
    `b4 needs Node 22.22 or newer, and this is Node ${process.versions.node}. Install a current one from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
