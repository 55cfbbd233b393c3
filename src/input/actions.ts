/** Everything that a player can ask for, with its name in the list of controls. */
export const ACTION_NAMES = {
  up: 'Move up',
  left: 'Move left',
  down: 'Move down',
  right: 'Move right',
  fire: 'Fire',
  throw: 'Throw (hold, then release)',
  sprint: 'Sprint',
  dodge: 'Dodge',
  reload: 'Reload, or put the pin back',
  melee: 'Melee',
  callShot: 'Call a shot (again: next zone)',
  callHead: 'Call the head',
  callTorso: 'Call the torso',
  callArms: 'Call the arms',
  callLegs: 'Call the legs',
  heal: 'Heal',
  use: 'Revive, take or use',
  grenade: 'Next grenade',
  weapon: 'Next weapon',
  select: 'Next survivor',
  survivor1: 'Survivor 1',
  survivor2: 'Survivor 2',
  survivor3: 'Survivor 3',
  survivor4: 'Survivor 4',
  order: 'Mates follow or hold',
  freeFire: 'Mates free or hold fire',
  inspect: 'Read the next enemy',
  ping: 'Ping, in co-op',
  pause: 'Tactical pause',
  restart: 'Restart (press twice)',
  menu: 'Menu',
} as const;

export type Action = keyof typeof ACTION_NAMES;
export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];

export const MOVE_ACTIONS = ['up', 'left', 'down', 'right'] as const satisfies Action[];
export const SURVIVOR_ACTIONS = ['survivor1', 'survivor2', 'survivor3', 'survivor4'] as const satisfies Action[];
/** In the order of `ZONES`. */
export const ZONE_ACTIONS = ['callHead', 'callTorso', 'callArms', 'callLegs'] as const satisfies Action[];

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** The buttons of a standard gamepad, in its order. */
export const PAD = {
  a: 'Pad0',
  b: 'Pad1',
  x: 'Pad2',
  y: 'Pad3',
  leftBumper: 'Pad4',
  rightBumper: 'Pad5',
  leftTrigger: 'Pad6',
  rightTrigger: 'Pad7',
  view: 'Pad8',
  start: 'Pad9',
  leftStick: 'Pad10',
  rightStick: 'Pad11',
  up: 'Pad12',
  down: 'Pad13',
  left: 'Pad14',
  right: 'Pad15',
} as const;

export const isPadCode = (code: string): boolean => code.startsWith('Pad');

/** Keys by `KeyboardEvent.code`, which is their place on any layout; buttons as `Mouse0`, `Pad0` and so on. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  fire: ['Mouse0', PAD.rightTrigger],
  throw: ['KeyG', 'Mouse2', PAD.leftTrigger],
  sprint: ['ShiftLeft', 'ShiftRight', PAD.leftStick],
  dodge: ['KeyC', PAD.leftBumper],
  reload: ['KeyR', PAD.x],
  melee: ['KeyF', PAD.rightStick],
  callShot: ['KeyB', 'Mouse1'],
  callHead: ['Digit5'],
  callTorso: ['Digit6'],
  callArms: ['Digit7'],
  callLegs: ['Digit8'],
  heal: ['KeyH', PAD.b],
  use: ['KeyV', PAD.a],
  grenade: ['KeyQ', PAD.rightBumper],
  weapon: ['KeyE', PAD.y],
  select: ['Tab', PAD.up],
  survivor1: ['Digit1'],
  survivor2: ['Digit2'],
  survivor3: ['Digit3'],
  survivor4: ['Digit4'],
  order: ['KeyZ', PAD.left],
  freeFire: ['KeyX', PAD.right],
  inspect: ['KeyT', PAD.down],
  ping: ['KeyY'],
  pause: ['Space', PAD.view],
  restart: ['Backspace'],
  menu: ['Escape', PAD.start],
};
