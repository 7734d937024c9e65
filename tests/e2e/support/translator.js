// Acts as a browser's translator: each text that it may have becomes a <font> element, in «marks».
// It throws if the page later changes a text node that was taken out.
const taken = new MutationObserver(([{ target }]) => {
  throw new Error(`The page changed a translated text to: ${target.data}`);
});

function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.translate || parent.closest("font")) continue;
    const font = document.createElement("font");
    font.textContent = `«${text.data.trim()}»`;
    text.replaceWith(font);
    taken.observe(text, { characterData: true });
  }
}

addEventListener("DOMContentLoaded", () => {
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
});
