// What is printed on the player's keys. Bindings go by place, so only their names depend on this.
import type { Signal } from '../storage/signal.ts';

interface KeyboardWithLayout {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
}

/** The row of digits is left out: its keys bear digits even where they type something else, as on AZERTY. */
const WRITING_KEY = /^(Key.|Intl\w+|Bracket\w+|Backquote|Backslash|Comma|Period|Slash|Semicolon|Quote|Minus|Equal)$/;

const printed = new Map<string, string>();

export const printedOn = (code: string): string | undefined => printed.get(code);

/** Says whether that was news. */
function learn(code: string, key: string): boolean {
  if (!WRITING_KEY.test(code) || [...key].length !== 1) return false;
  // The capital of ß is two letters.
  const name = key.toUpperCase().length === key.length ? key.toUpperCase() : key;
  const isNews = printed.get(code) !== name;
  printed.set(code, name);
  return isNews;
}

/** Asks the browser for the layout. Where it will not say, each key is learned when it is first pressed. */
export function watchLayout(renamed: Signal): void {
  const ask = async () => {
    for (const [code, key] of (await (navigator as KeyboardWithLayout).keyboard?.getLayoutMap?.()) ?? [])
      learn(code, key);
    renamed.send();
  };
  ask().catch(() => undefined);
  const onKey = ({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent) => {
    if (!(shiftKey || altKey || ctrlKey || metaKey) && learn(code, key ?? '')) renamed.send();
  };
  addEventListener('keydown', onKey, true);
}
