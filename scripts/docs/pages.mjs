import { globSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import MarkdownIt from "markdown-it";
import { ROOT } from "../lib/toolchain.mjs";

const MANUAL = ["*.md", "docs/*.md", "{apps,examples,packages,test}/*/README.md"];

/**
 * Parses the named Markdown files, or else the whole manual.
 * @param {string[]} files
 * @returns {{ name: string, path: string, tokens: ReturnType<typeof parse> }[]}
 */
export function readPages(files) {
  const paths = files.length > 0 ? files.map((file) => resolve(file)) : MANUAL.flatMap(findPages);
  return paths.map((path) => ({ name: relative(".", path), path, tokens: parse(path) }));
}

/**
 * A folder that has moved would otherwise pass every check.
 * @param {string} pattern
 * @returns {string[]}
 */
function findPages(pattern) {
  const files = globSync(pattern, { cwd: ROOT });
  if (files.length === 0) throw new Error(`No page matches ${pattern}.`);
  return files.map((file) => resolve(ROOT, file));
}

/**
 * @param {string} path
 * @returns {import("markdown-it").Token[]}
 */
export function parse(path) {
  return new MarkdownIt().parse(new TextDecoder().decode(readFileSync(path)), {});
}
