const added = new Set<string>();

/** Puts an SVG file's symbols in the document, once, for `<use href="#…">` to draw. */
export function addSymbols(svgText: string): void {
  if (added.has(svgText)) return;
  added.add(svgText);
  const sheet = new DOMParser().parseFromString(svgText, "image/svg+xml").documentElement;
  // Not `display: none`, under which gradients and clips are not drawn.
  sheet.setAttribute("class", "sr-only");
  sheet.setAttribute("aria-hidden", "true");
  document.body.append(sheet);
}
