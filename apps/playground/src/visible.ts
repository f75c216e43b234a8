/** Characters that reorder or hide text. The two joiners are left, as emoji and some scripts need them. */
const INVISIBLE = /(?![\u200c\u200d])\p{Format}/gu;

/** Spells them as escapes, so that what the user approves is what the user reads. */
export function visible(text: string): string {
  return text.replaceAll(INVISIBLE, (found) => {
    const hex = (found.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
  });
}
