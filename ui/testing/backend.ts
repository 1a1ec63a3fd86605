// The backend of the browser tests. Only `vite build --mode testing` includes it.
import { backendOver } from '$ui/lib/backend';

/** Put in each page by tests/e2e/support/chromium.js, which relays calls to the real core. */
declare const testCore: {
  invoke<T>(command: string, fields?: Record<string, unknown>): Promise<T>;
  watch<T>(command: string, receive: (latest: T) => void): Promise<void>;
};

export const backend = backendOver({ ...testCore, pictures: '/pictures/' });
