/** Lets the first screen's downloads finish before the rest of the site is fetched. */
const SETTLE_MS = 3000;

/** Has the built site keep a copy of itself, to play with no network. Where that cannot be, the game runs without. */
export function installOffline(): void {
  if (!import.meta.env.PROD) return;
  const register = async () => navigator.serviceWorker.register('./service-worker.js');
  setTimeout(() => register().catch(() => undefined), SETTLE_MS);
}
