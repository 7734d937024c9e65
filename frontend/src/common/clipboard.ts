/** Copies a field's text, and returns whether that worked. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no `navigator.clipboard`, and only the old way works.
    const focused = document.activeElement as HTMLElement | null;
    field.focus();
    field.setSelectionRange(0, field.value.length);
    const copied = document.execCommand("copy");
    if (copied) focused?.focus();
    return copied;
  }
}
