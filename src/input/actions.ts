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
  heal: 'Heal',
  use: 'Revive, or take a weapon',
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
  pause: 'Tactical pause',
  restart: 'Restart',
  menu: 'Menu',
} as const;

export type Action = keyof typeof ACTION_NAMES;
export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];

export const MOVE_ACTIONS = ['up', 'left', 'down', 'right'] as const satisfies Action[];
export const SURVIVOR_ACTIONS = ['survivor1', 'survivor2', 'survivor3', 'survivor4'] as const satisfies Action[];

/** Keys by `KeyboardEvent.code`, which is their place on any layout; mouse buttons as `Mouse0` and so on. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  fire: ['Mouse0'],
  throw: ['KeyG', 'Mouse2'],
  sprint: ['ShiftLeft', 'ShiftRight'],
  dodge: ['KeyC'],
  reload: ['KeyR'],
  melee: ['KeyF'],
  heal: ['KeyH'],
  use: ['KeyV'],
  grenade: ['KeyQ'],
  weapon: ['KeyE'],
  select: ['Tab'],
  survivor1: ['Digit1'],
  survivor2: ['Digit2'],
  survivor3: ['Digit3'],
  survivor4: ['Digit4'],
  order: ['KeyZ'],
  freeFire: ['KeyX'],
  inspect: ['KeyT'],
  pause: ['Space'],
  restart: ['Backspace'],
  menu: ['Escape'],
};
