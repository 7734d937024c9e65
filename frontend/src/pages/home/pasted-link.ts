import { readSecret } from "../../common/links";

/** Where a pasted link leads, unless it is a table's. An installed app has no address bar to take it. */
export function readLink(text: string, home: string): { secret: string } | { path: string } | null {
  const secret = readSecret(text);
  if (secret) return { secret };
  if (/\/r\//i.test(text)) return null;
  const path = text.match(/\/([mc]\/[\w-]+(#\S*)?)/)?.[1] ?? text.split(home)[1]?.match(/^\w[\w/-]*/)?.[0];
  return path ? { path } : null;
}
