/** For a button that may have just appeared under the pointer: the rest of a double click was not meant for it. */
export const firstClick =
  (press: () => unknown) =>
  (event: MouseEvent): void => {
    if (event.detail < 2) press();
  };
