import { ACTIONS, type Action, type Bindings, MOVE_ACTIONS } from './actions.ts';

const NAMES = new Map([
  ['Mouse0', 'Left click'],
  ['Mouse1', 'Middle click'],
  ['Mouse2', 'Right click'],
  ['Escape', 'Esc'],
  ['ShiftLeft', 'Shift'],
  ['ShiftRight', 'Shift'],
]);

/** Some names that a level's message may put in braces are not one action. */
const OTHER_CONTROLS = new Map<string, (bindings: Bindings) => string>([
  ['move', (bindings) => MOVE_ACTIONS.map((action) => keyFor(action, bindings)).join(' ')],
  ['aim', () => 'Mouse'],
]);

export const keyName = (code: string): string => NAMES.get(code) ?? code.replace(/^(Key|Digit|Arrow)/, '');

export const keyFor = (action: Action, bindings: Bindings): string => keyName(bindings[action][0] ?? 'Unbound');

/** The key for a name in a message, such as `throw` or `move`; undefined if it names no control. */
export function keyForName(name: string, bindings: Bindings): string | undefined {
  const wanted = name.trim().toLowerCase();
  const action = ACTIONS.find((candidate) => candidate.toLowerCase() === wanted);
  return action ? keyFor(action, bindings) : OTHER_CONTROLS.get(wanted)?.(bindings);
}
