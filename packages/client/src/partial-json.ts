// The libraries for this would take a seventh of the package's size limit.

/** A bracket, a comma, or a string as far as it has whole characters. */
const TOKEN = /[[\]{},]|"(?:[^"\\]+|\\u\w{4}|\\[^u])*("?)/g;

/** Reads JSON that is still being written, with the last string as far as it goes. */
export function parsePartial(text: string): unknown {
  let closers = "";
  let upToLastItem = "{}";
  let whole = text;
  for (const { 0: token, 1: quote, index } of text.matchAll(TOKEN)) {
    if (token === "{" || token === "[") {
      closers = (token === "{" ? "}" : "]") + closers;
      upToLastItem = text.slice(0, index + 1) + closers;
    } else if (token === ",") upToLastItem = text.slice(0, index) + closers;
    else if (quote === undefined) closers = closers.slice(1);
    else if (quote === "") whole = `${text.slice(0, index)}${token}"`;
  }
  for (const candidate of [whole + closers, upToLastItem]) {
    try {
      return JSON.parse(candidate);
    } catch {
      // It ends in a key, or in part of a value.
    }
  }
  return {};
}
