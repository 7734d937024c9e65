const TEXT_FIELDS = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";

/** Whether a key is for the board. It is, wherever the focus lies, but for typing and in a dialog. */
export function isBoardKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  return !document.querySelector("dialog[open]") && !document.activeElement?.matches(TEXT_FIELDS);
}
