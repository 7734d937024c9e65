// Plays a seat from inside its page, by clicking the page's own controls: far cheaper than driving it from outside.
// It plays one match to its end by the rules, and then a rematch that ends by a resignation or an agreed draw.
// `test(name, ...values)` calls a method of this player's `Player` in table.py.
(() => {
  if (location.protocol !== "http:") return;
  // Drawing would be most of the cost, and other tests look at the page.
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(
    "html { visibility: hidden } main { content-visibility: hidden }",
  );

  const TICK = 200;
  const test = (...call) => globalThis.chaos(...call);
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const button = (name, scope = "body") =>
    all(`${scope} button`).find((each) => (each.ariaLabel ?? each.textContent).trim().match(name));

  /** A control may have gone meanwhile, as under a person's finger. */
  async function click(control) {
    control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await sleep(0);
  }

  // What a press has the page store is what the player sent.
  let stored = [];
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (key.includes(":outbox:") && !JSON.parse(text).failure) stored.push(JSON.parse(text));
  };

  /** The test breaks the link first, and says what the player does straight after. */
  async function send(kind, press, text) {
    const next = await test("before_press", kind);
    await press();
    await test("pressed", kind, text, stored.splice(0));
    if (!next) return;
    await sleep(TICK);
    await test("leaving");
    if (next === "reload") {
      location.reload();
      return sleep(60_000);
    }
    await click(one('a[href="./"]'));
    await sleep(2500);
    history.back();
  }

  const squares = (selector) => all(selector).map((square) => square.dataset.square);
  const square = (name) => one(`[data-square="${name}"]`);

  /** It hunts and never places a card, so matches are short. */
  async function hunt() {
    const mine = squares("[data-square][aria-pressed]");
    const enemies = squares(
      `[data-square][data-owner]:not([data-owner="${square(mine[0])?.dataset.owner}"])`,
    );
    const gap = (from, to, at) => Math.abs(from.charCodeAt(at) - to.charCodeAt(at));
    const distance = (from) => Math.min(...enemies.map((to) => Math.max(gap(from, to, 0), gap(from, to, 1))));
    const nearest = (names) => square(names.sort((a, b) => distance(a) - distance(b))[0]);
    if (nearest(mine)?.ariaPressed === "false") await click(nearest(mine));
    await click(nearest(squares("[data-square]:is(.wins, .loses, .both, .target)")));
  }

  const ANSWERS = {
    async setup() {
      await click(button(/^Pick for me/));
      await click(button(/^Ready/));
    },
    move: () => (one("[data-square]") ? hunt() : click(all("[data-steps][aria-disabled=false]").at(-1))),
    place: () => click(button(/^Pass/)),
    async arrange() {
      await click(button(/^Shuffle/, "main"));
      await click(button(/^Seal the path/));
    },
    async reveal() {
      for (const space of all("[data-space][aria-label*='hidden from Jack']").slice(0, 2))
        if (!button(/^Turn them up/)) await click(space);
      await click(button(/^Turn them up/));
    },
    throw: () => click(button(/^Throw for me/)),
  };

  async function chat(text) {
    const field = one("aside input.field");
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await click(button(/^Send$/));
  }

  async function fromMenu(name) {
    await click(button(/^Menu$/));
    await click(button(name, "dialog[open]") ?? button(/^Close$/, "dialog[open]"));
  }

  async function resign() {
    await fromMenu(/^Resign/);
    await click(button(/^Resign/, "dialog[open]"));
  }

  async function readNotices() {
    if (stored.length) await test("pressed", "nothing", null, stored.splice(0));
    for (const notice of all("[data-not-sent]")) {
      await test("shown_as_not_sent", notice.dataset.notSent);
      await click(all("button", notice).at(-1));
    }
    const lines = all("[role=log] p span").map((line) => line.textContent);
    if (new Set(lines).size < lines.length) await test("shown_twice", lines);
  }

  async function openTable() {
    if (sessionStorage.asked || sessionStorage.first) return click(one('a[href^="r/"]'));
    if (!one("dialog[open]")) return click(button(/^Invite a friend/, `[data-game="${await test("game")}"]`));
    if (!button(/^Get the link/)) return click(button(/^Try again/));
    sessionStorage.asked = true;
    await send("table", () => click(button(/^Get the link/)));
  }

  let waited = 0;

  async function play({ match, prompt, over, playing }) {
    const rematch = match !== (sessionStorage.first ??= match);
    const settled = !Object.keys(localStorage).some((key) => key.includes(":outbox:"));
    if (!one("aside")) return click(button(/^Chat/));
    if (playing === "true") return click(one("main"));
    if (button(/^Next run/)) return click(button(/^Next run/));
    if (over === "true" && rematch) return settled && test("finished").then(() => new Promise(() => {}));
    if (over === "true")
      return (
        settled && button(/^(Rematch|Accept)$/) && send("offer", () => click(button(/^(Rematch|Accept)$/)))
      );
    if (settled && button(/^Decline$/))
      return send("answer", () => click(button(rematch ? /^Accept$/ : /^Decline$/)));
    // Now and then a player also speaks out of turn, or behind a move that still waits.
    if (!prompt && ++waited % 25) return;
    const [wish, text] = await test("wish", rematch);
    if (wish === "chat") await send("chat", () => chat(text), text);
    else if (wish === "draw") await send("offer", () => fromMenu(/^Offer a draw/));
    else if (wish === "resign") await send("resign", resign);
    else if (prompt) await send("move", () => one("main").dataset.prompt === prompt && ANSWERS[prompt]());
  }

  addEventListener("load", async () => {
    for (;;) {
      await sleep(TICK);
      const board = one("[data-version]");
      await readNotices();
      if (board) await play({ ...board.dataset });
      else if (one("[data-game]")) await openTable();
      else if (!one(".notices") || button(/^Try again/)) await sleep(1000).then(() => location.reload());
    }
  });
})();
