// What the page sends, and when. A browser test compares the two, so this imports no package.
const OVERDUE_AFTER = 1000;
const IDLE_AFTER = 20_000;

/** Speaks for a seat on a `ws` socket, passes on each message with its length, and returns how to act. */
export function sit(socket, token, onMessage, { pings = true } = {}) {
  const send = (message) => socket.send(JSON.stringify(message));
  let nextPing;

  function pingAfter(ms) {
    clearTimeout(nextPing);
    if (pings) nextPing = setTimeout(send, ms, { type: "ping" });
  }

  socket.on("open", () => send({ type: "hello", token, history: true }));
  socket.on("message", (text) => {
    pingAfter(IDLE_AFTER);
    onMessage(JSON.parse(text), text.length);
  });
  return (action, { prompt }) => {
    send({ type: "act", prompt: prompt.id, action });
    pingAfter(OVERDUE_AFTER);
  };
}
