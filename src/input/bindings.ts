import type { Settings } from '../storage/settings.ts';
import { ACTIONS, type Action, type Bindings, DEFAULT_BINDINGS, isPadCode } from './actions.ts';

type Rebound = Settings['bindings'];

/** The menu's own buttons, Enter for called shots, and keys that belong to the browser or its shortcuts. */
export const isReserved = (code: string): boolean =>
  DEFAULT_BINDINGS.menu.includes(code) ||
  /^(F\d+|(Numpad)?Enter|(Control|Alt|Meta|OS)(Left|Right)|Unidentified|)$/.test(code);

/** The defaults under the player's changes. No code serves two actions, whatever was stored. */
export function bindingsWith(rebound: Rebound): Bindings {
  const taken = new Set<string>();
  const claim = (codes: readonly string[]) => codes.filter((code) => !taken.has(code) && taken.add(code));
  const bindings = { ...DEFAULT_BINDINGS };
  const changed = ACTIONS.filter((action) => action !== 'menu' && Object.hasOwn(rebound, action));
  for (const action of changed) bindings[action] = claim(rebound[action].filter((code) => !isReserved(code)));
  for (const action of ACTIONS) if (!changed.includes(action)) bindings[action] = claim(bindings[action]);
  return bindings;
}

/** In the tactical pause a mouse button points at the world, unless it is the way out of the pause. */
export const pointsInPause = (code: string, bindings: Bindings): boolean =>
  (code === 'Mouse0' || code === 'Mouse2') && !bindings.pause.includes(code);

/** An action's gamepad buttons, or its keys and mouse buttons. */
export const codesOn = (onPad: boolean, action: Action, bindings: Bindings): string[] =>
  bindings[action].filter((code) => isPadCode(code) === onPad);

/**
 * Gives `action` a code in place of `old`; either may be missing. An action that had the code gets `old` in exchange,
 * and is returned as `displaced`.
 */
export function rebind(bindings: Bindings, action: Action, old: string | undefined, code: string | undefined) {
  const holder = ACTIONS.find((other) => code !== undefined && bindings[other].includes(code));
  const exchanged = (held: string) => (held === old ? code : held === code ? old : held) ?? [];
  const rebound: Record<string, readonly string[]> = {};
  for (const other of ACTIONS) {
    const codes = bindings[other].flatMap(exchanged);
    if (other === action && code && !old) codes.push(code);
    if (String(codes) !== String(DEFAULT_BINDINGS[other])) rebound[other] = codes;
  }
  return { rebound, displaced: holder === action ? undefined : holder };
}
