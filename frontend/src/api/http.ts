// The server's HTTP routes. Every address is relative to the page's <base>.
import type { Cause } from "./describe-error";

/** A refusal from the server or, with the code `offline`, no answer from it. */
export class ApiError extends Error implements Cause {
  constructor(
    readonly code: Cause["code"],
    readonly reason?: Cause["reason"],
    readonly values?: Cause["values"],
  ) {
    super(reason ?? code);
  }
}

export const hasCode = (error: unknown, code: ApiError["code"]): boolean =>
  error instanceof ApiError && error.code === code;

export const hasReason = (error: unknown, reason: ApiError["reason"]): boolean =>
  error instanceof ApiError && error.reason === reason;

/** Whether the same request may succeed in a moment. */
export const isRetryable = (code: ApiError["code"]): boolean =>
  code === "offline" || code === "unavailable" || code === "rate_limited";

const TIME_LIMIT = 20_000;

/** Signs in by the cookie. Pass `token` only where cookies fail: a proxy may need the Authorization header. */
export async function request<T>(
  method: string,
  path: string,
  token?: string | null,
  body?: unknown,
  extraHeaders?: HeadersInit,
): Promise<T> {
  const headers = new Headers(extraHeaders);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  let response, answer;
  try {
    const signal = AbortSignal.timeout(TIME_LIMIT);
    // Under the page's own policy, no-referrer, some browsers send `Origin: null`, which the cookie refuses.
    const referrerPolicy = "strict-origin";
    const options = { method, headers, body: JSON.stringify(body), signal, referrerPolicy } as const;
    response = await fetch(`api/${path}`, options);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // A proxy's own error page, which is not JSON, also means that the server is away.
    throw new ApiError("offline");
  }
  if (!response.ok) throw new ApiError(answer.code ?? "offline", answer.reason, answer.values);
  return answer;
}

/** Tries an action outside any match. With a null action, it only asks for the prompt. */
export function tryAction<Prompt = unknown, Event = unknown>(
  game: string,
  options: unknown,
  action: unknown,
) {
  const attempt = action === null ? { options } : { options, action };
  return request<{ prompt: Prompt; events: Event[] }>("POST", `games/${game}/practice`, null, attempt);
}
