import { backoff } from "../../api/backoff";
import { request } from "../../api/http";
import type { Player, Session, SignedIn } from "../../api/wire";
import { readStored, writeStored } from "../../kit/storage";
import { holds, keepsCookies, readSession, signIn, storedToken, storeToken, switchPlayer } from "./cookie";

/** The id of the player that this browser last was. A change of it tells the other tabs. */
const LAST_PLAYER = "player";

/** `signedOut` is true if the browser has lost the player that it was. */
type Listener = (session: Session, signedOut: boolean) => void;

/** Who the server says that this browser is. */
class Identity {
  /** Undefined until the server has answered. */
  session = $state.raw<Session>();
  /** Counts the changes of player since then. */
  changes = $state(0);
  /** What signs in where the cookie doesn't work. Otherwise it is undefined. */
  token = storedToken();

  #queue: Promise<unknown> = Promise.resolve();
  #listeners: Listener[] = [];

  get player(): Player | null {
    return this.session?.player ?? null;
  }

  /** Asks the server until it answers, which renews the cookie, and follows the other tabs. */
  async start(): Promise<void> {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.endsWith(`:${LAST_PLAYER}`)) this.check();
    });
    for (let failures = 0; !(await this.known().catch(() => null)); failures++)
      await new Promise((wake) => setTimeout(wake, backoff(failures)));
  }

  /** Calls with each answer of the server. */
  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** The session, once all that is under way has settled. */
  known(): Promise<Session> {
    return this.#inTurn(async () => this.session ?? this.#take(await readSession()));
  }

  refresh(): Promise<Session> {
    return this.#inTurn(async () => this.#take(await readSession()));
  }

  /** Refreshes in the background. If the server is away, whatever next needs it says so. */
  check = (): void => void this.refresh().catch(() => {});

  /** Runs a request that changes the player, and then asks for the session again. */
  change(work: (session: Session) => Promise<unknown>): Promise<Session> {
    return this.#inTurn(async () => {
      await work(this.session ?? this.#take(await readSession()));
      return this.#take(await readSession());
    });
  }

  /**
   * Becomes a new player in one round trip, where the cookie should work. It is not checked: if it is lost,
   * the next request is refused, and only a player with no seat is lost with it.
   */
  signUpByCookie(name: string): Promise<void> {
    return this.#inTurn(async () => {
      const session = this.session ?? this.#take(await readSession());
      if (session.player || session.private || storedToken() || !keepsCookies()) return;
      this.#take(await signIn({ name }));
    });
  }

  /** Becomes the player of a device link or a recovery link. */
  redeem(secret: string): Promise<Session> {
    return this.change(async () => {
      if (!this.token && keepsCookies()) return signIn({ secret });
      storeToken((await request<SignedIn>("POST", "transfers/redeem", null, { secret })).token);
    });
  }

  switchTo({ id }: Player): Promise<Session> {
    return this.change(() => switchPlayer(id));
  }

  /** Each answer writes the whole cookie, so a late one would undo a change. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #take(session: Session): Session {
    const last = this.session ? this.player?.id : readStored<string | null>(LAST_PLAYER, null);
    if (this.session && last !== session.player?.id) this.changes++;
    this.token = storedToken();
    this.session = session;
    writeStored(LAST_PLAYER, session.player?.id ?? null);
    for (const listener of this.#listeners) listener(session, !!last && !holds(session, last));
    return session;
  }
}

export const identity = new Identity();
