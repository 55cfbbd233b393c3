import { ACTIONS, type Action, type Bindings, type Device, isPadCode, MOVE_ACTIONS } from './actions.ts';
import { codesOn } from './bindings.ts';
import { printedOn } from './layout.ts';

const NAMES = new Map(
  Object.entries({
    Mouse0: 'Left click',
    Mouse1: 'Middle click',
    Mouse2: 'Right click',
    Mouse3: 'Mouse back',
    Mouse4: 'Mouse forward',
    Escape: 'Esc',
    ShiftLeft: 'Shift',
    ShiftRight: 'Right Shift',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
);

const D_PAD = ['D-pad up', 'D-pad down', 'D-pad left', 'D-pad right'];
const XBOX_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'L3', 'R3', ...D_PAD];
const PLAYSTATION_NAMES = ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3', ...D_PAD];
let padNames = XBOX_NAMES;

/** Names the buttons as they are printed on the gamepad with this `id`. */
export function nameButtonsFor(id: string): void {
  padNames = /054c|playstation|dual(shock|sense)/i.test(id) ? PLAYSTATION_NAMES : XBOX_NAMES;
}

/** The words on the touch screen's buttons, and what stands in for an action that has none. */
export const TOUCH_NAMES: Readonly<Record<Action, string>> = {
  up: 'Left stick',
  left: 'Left stick',
  down: 'Left stick',
  right: 'Left stick',
  fire: 'Right stick',
  throw: 'Throw',
  sprint: 'Left stick, far out',
  dodge: 'Dodge',
  reload: 'Reload',
  melee: 'Melee',
  callShot: 'Call',
  callHead: 'Call',
  callTorso: 'Call',
  callArms: 'Call',
  callLegs: 'Call',
  heal: 'Heal',
  use: 'Use',
  grenade: 'Next grenade',
  weapon: 'Next weapon',
  select: 'A portrait',
  survivor1: 'Portrait 1',
  survivor2: 'Portrait 2',
  survivor3: 'Portrait 3',
  survivor4: 'Portrait 4',
  order: 'Following / Holding',
  freeFire: 'Holding fire / Firing freely',
  inspect: 'A tap',
  ping: 'Ping',
  pause: 'Pause',
  restart: 'Menu',
  menu: 'Menu',
};

/** A gamepad needs no button of its own for these. */
const PAD_STAND_INS: Partial<Record<Action, Action>> = {
  callShot: 'use',
  callHead: 'callShot',
  callTorso: 'callShot',
  callArms: 'callShot',
  callLegs: 'callShot',
  survivor1: 'select',
  survivor2: 'select',
  survivor3: 'select',
  survivor4: 'select',
  ping: 'inspect',
  restart: 'menu',
};

export function keyName(code: string): string {
  if (isPadCode(code)) return padNames[Number(code.slice(3))] ?? `Button ${code.slice(3)}`;
  return (
    printedOn(code) ?? NAMES.get(code) ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}

export function keyFor(action: Action, bindings: Bindings, device: Device = 'keyboard'): string {
  if (device === 'touch') return TOUCH_NAMES[action];
  const [code] = codesOn(device === 'gamepad', action, bindings);
  if (code) return keyName(code);
  if (device === 'keyboard') return 'Unbound';
  const standIn = PAD_STAND_INS[action];
  if (standIn) return keyFor(standIn, bindings, device);
  return MOVE_ACTIONS.some((move) => move === action) ? 'Left stick' : 'Unbound';
}

/** The control for a name in a message, such as `throw` or `move`; undefined if it names none. */
export function keyForName(name: string, bindings: Bindings, device: Device = 'keyboard'): string | undefined {
  const wanted = name.trim().toLowerCase();
  const hasSticks = device !== 'keyboard';
  if (wanted === 'aim') return hasSticks ? 'Right stick' : 'Mouse';
  if (wanted === 'move') return hasSticks ? 'Left stick' : MOVE_ACTIONS.map((move) => keyFor(move, bindings)).join(' ');
  const action = ACTIONS.find((candidate) => candidate.toLowerCase() === wanted);
  return action && keyFor(action, bindings, device);
}
