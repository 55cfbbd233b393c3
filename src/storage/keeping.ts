// A browser may drop a site's storage unless it has been asked not to, and Safari does so even then.
import type { Store } from './store.ts';

const TOLD_KEY = 'infight.told-of-safari';

export const SAFARI_WARNING =
  'Safari deletes a site’s saved data after seven days without a visit. To keep yours, add Infight to the Home Screen or the Dock, or use Export in Settings.';

/** Every browser on an iPhone or iPad is Safari underneath. An installed app keeps its data. */
export const isSafariTab = (): boolean =>
  /AppleWebKit/.test(navigator.userAgent) &&
  !/Chrom(e|ium)\//.test(navigator.userAgent) &&
  matchMedia('(display-mode: browser)').matches;

/** An insecure page has no `navigator.storage`. */
export const isKeptForGood = async (): Promise<boolean> =>
  (await navigator.storage?.persisted().catch(() => false)) ?? false;

let hasAsked = false;

/** Call when the player has something worth keeping, not before: Firefox puts the question to them. */
export function askToKeep(store: Store): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist().catch(() => undefined);
  if (isSafariTab() && !store.storage.read(TOLD_KEY) && store.storage.write(TOLD_KEY, 'yes'))
    store.tell(SAFARI_WARNING);
}
