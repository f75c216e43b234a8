const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out whatever could steer a terminal, start a line or reorder text, as JSON would. */
export function escapeControls(text: string): string {
  // Every log line comes here, and a search is much cheaper than a replacement that finds nothing.
  if (text.search(CONTROLS) === -1) return text;
  return text.replaceAll(
    CONTROLS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
