// A room's code is 12 characters of Crockford's base 32.

export const groupCode = (code: string): string => code.toUpperCase().replace(/(.{4})(?=.)/g, "$1-");

/** The code in what was typed or pasted: in any case or width, with spaces and punctuation, or within a link. */
export function readCode(text: string): string | null {
  const plain = text.normalize("NFKC");
  const code = (plain.match(/\/r\/([\w-]+)/i)?.[1] ?? plain)
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, "")
    .replace(/[IL]/g, "1")
    .replace(/O/g, "0");
  return /^[0-9A-Z]{12}$/.test(code) ? code : null;
}
