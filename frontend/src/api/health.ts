/**
 * What keeps the page from the server:
 * - `restarting` and `down`: the server or its proxy has said so;
 * - `refused`: a request failed outright while the browser is online. A browser never tells why;
 * - `link`: nothing is known of the server.
 */
export type Outage = "restarting" | "down" | "refused" | "link";

const ANSWER_WITHIN = 3000;

/** Asks the server over HTTP whether it is up. `slow` means that no answer came in time. */
export async function checkHealth(): Promise<"up" | "slow" | Outage> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN);
  try {
    const { status } = await fetch("healthz", { signal, cache: "no-store" });
    return status >= 500 ? "down" : "up";
  } catch {
    if (signal.aborted) return "slow";
    return navigator.onLine ? "refused" : "link";
  }
}
