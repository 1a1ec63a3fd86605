export interface Fetched<Body> {
  status: number;
  tag: string | null;
  body?: Body;
}

/** The server always answers within 1.2 s, so a longer wait means that the connection is lost. */
export const REPLY_TIMEOUT = 2200;
const BODY_TIMEOUT = 20_000;

/** Asks the GM's laptop for JSON. Resolves null if there is no answer in time, or `control` aborts. */
export async function fetchJson<Body>(
  path: string,
  token: string,
  init: RequestInit = {},
  control = new AbortController(),
): Promise<Fetched<Body> | null> {
  let timer = setTimeout(() => control.abort(), REPLY_TIMEOUT);
  try {
    const headers = { ...init.headers, Authorization: `Bearer ${token}` };
    const options = { ...init, headers, signal: control.signal, cache: 'no-store' } as const;
    const response = await fetch(path, options);
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), BODY_TIMEOUT);
    const isEmpty = [204, 304].includes(response.status);
    const body = isEmpty ? undefined : ((await response.json()) as Body);
    return { status: response.status, tag: response.headers.get('ETag'), body };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
