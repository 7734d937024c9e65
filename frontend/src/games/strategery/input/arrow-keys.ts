/** Moves focus among the buttons of a grid that is `columns` wide, by the arrow keys, Home and End. */
export function followArrows(event: KeyboardEvent, columns: number): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const first = at - (at % columns);
  const last = Math.min(first + columns, buttons.length) - 1;
  const to = {
    ArrowLeft: Math.max(at - 1, first),
    ArrowRight: Math.min(at + 1, last),
    ArrowUp: at - columns,
    ArrowDown: last + 1 < buttons.length ? Math.min(at + columns, buttons.length - 1) : at,
    Home: first,
    End: last,
  }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
}
