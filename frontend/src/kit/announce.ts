const LINES_KEPT = 12;

// It exists before its first line, or screen readers would miss that one.
const region = document.createElement("div");
region.className = "sr-only";
region.id = "announcements";
region.translate = false; // it holds names, and a translated line would be read out twice
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Says a sentence to screen readers, after those before it. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  while (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
