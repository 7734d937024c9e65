// The words that reach past their button, the window, or a box that hides what overflows it.
// A player's name may be cut short, and what scrolls can be reached.
/* eslint-disable-next-line @typescript-eslint/no-unused-expressions -- the test calls it in the page */
() => {
  const found = [];
  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  for (let text; (text = texts.nextNode());) {
    const holder = text.parentElement;
    const shown = holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!/[áéíöü]/.test(text.data) || !shown || holder.closest("option, title")) continue;
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(holder).fontSize) / 2;
    let cut = words.left < -1 || words.right > document.documentElement.clientWidth + 1;
    for (let box = holder; box !== document.documentElement; box = box.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      // One pixel wide is for a screen reader.
      if (width === 1) cut = false;
      if (width === 1 || [overflowX, overflowY].includes("auto")) break;
      if (overflowX !== "visible" || box.matches(".button"))
        cut ||= words.left < left - 1 || words.right > right + 1;
      if (overflowY !== "visible" || box.matches(".button"))
        cut ||= words.top < top - slack || words.bottom > bottom + slack;
      if (position === "fixed") break;
    }
    if (cut && !holder.closest("table")) found.push(text.data.trim());
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.push("the page");
  return found;
};
