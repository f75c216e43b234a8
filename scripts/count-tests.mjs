// Sums vitest's JSON reports into one line. A test that did not run, or a file that broke, is a failure.
// Failures are named again first, since the end of a long log may be all that its reader gets.
import { readFileSync } from "node:fs";
import { relative } from "node:path";

/**
 * @typedef {{ status: string, fullName: string, failureMessages: string[] | null }} TestResult
 * @typedef {{ status: string, name: string, message: string, assertionResults: TestResult[] }} FileResult
 */

const SHOWN_CHARACTERS = 1500;

/** @type {(file: FileResult) => string[]} */
function failuresOf({ status, name, message, assertionResults: tests }) {
  const path = relative(".", name);
  const failures = tests
    .filter((test) => test.status !== "passed")
    .map((test) => `${path} > ${test.fullName}\n${test.failureMessages?.[0] ?? test.status}`);
  return failures.length === 0 && status !== "passed" ? [`${path}\n${message}`] : failures;
}

/** @type {(json: string) => { testResults: FileResult[] }} */
const parseReport = JSON.parse;
const files = process.argv
  .slice(2)
  .flatMap((report) => parseReport(readFileSync(report, "utf8")).testResults);
const passed = files
  .flatMap((file) => file.assertionResults)
  .filter((test) => test.status === "passed").length;
const failures = files.flatMap(failuresOf);

for (const failure of failures) console.log(`FAIL ${failure.slice(0, SHOWN_CHARACTERS)}\n`);
console.log(`${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length === 0 && passed > 0 ? 0 : 1;
