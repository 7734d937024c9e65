import type { Attachment } from "svelte/attachments";

const NEAR = 40;

/** Keeps a list scrolled to its newest line, unless the reader has scrolled back. */
export const followEnd: Attachment<HTMLElement> = (list) => {
  let following = true;
  const follow = () => following && (list.scrollTop = list.scrollHeight);
  const observer = new ResizeObserver(follow);
  for (const element of [list, ...list.children]) observer.observe(element);

  let top = list.scrollTop;
  list.onscroll = () => {
    if (list.scrollHeight - list.scrollTop - list.clientHeight < NEAR) following = true;
    else if (list.scrollTop < top) following = false;
    top = list.scrollTop;
  };
  return () => observer.disconnect();
};
