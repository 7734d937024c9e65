/** Gives an element a game's colours. It returns what undoes that, as effects and attachments expect. */
export function applyTheme(element: HTMLElement, theme: Record<string, string>): () => void {
  for (const [property, value] of Object.entries(theme)) element.style.setProperty(property, value);
  return () => Object.keys(theme).forEach((property) => element.style.removeProperty(property));
}
