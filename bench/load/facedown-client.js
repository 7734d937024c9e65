// What the page sends, and when. A browser test compares the two, so this imports no package.
const OVERDUE_AFTER = 1000;
const IDLE_AFTER = 20_000;

const newId = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6))));

/** Speaks for a seat on a `ws` socket with its cookie, passes on each message with its length, and returns how to act. */
export function sit(socket, onMessage, { pings = true } = {}) {
  const send = (message) => socket.send(JSON.stringify(message));
  let nextPing;
  let awaitingAck = false;

  function pingAfter(ms) {
    clearTimeout(nextPing);
    if (pings) nextPing = setTimeout(send, ms, { type: "ping" });
  }

  socket.on("open", () => send({ type: "hello", history: true, looking: true, calls: true }));
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if ("id" in message) awaitingAck = false;
    pingAfter(awaitingAck ? OVERDUE_AFTER : IDLE_AFTER);
    if (message.type === "room" && message.present?.every(Boolean)) send({ type: "ping" });
    onMessage(message, text.length);
  });
  return (action, { prompt }) => {
    send({ type: "act", prompt: prompt.id, action, id: newId() });
    awaitingAck = true;
    pingAfter(OVERDUE_AFTER);
  };
}
