import phrases from "messages:app/phrases";

/** A quick phrase is in the reader's language. One that is newer than this page has its English. */
export const textOf = ({ text, phrase }: { text?: string; phrase?: string }): string =>
  (phrases as Record<string, string>)[phrase ?? ""] ?? text ?? "";
