import type { Point, Zone } from './vocabulary.ts';

export const BUTTONS = ['fire', 'sprint', 'dodge', 'reload', 'melee', 'heal', 'throw', 'use'] as const;
export type Button = (typeof BUTTONS)[number];

/** A change to the steered survivor's controls. Whatever is left out stays as it was. */
export interface ControlChange {
  /** A direction; one shorter than 1 walks slower. */
  move?: Point;
  /** A position. */
  aim?: Point;
  fire?: boolean;
  sprint?: boolean;
  dodge?: boolean;
  /** Also puts a grenade's pin back, at once. */
  reload?: boolean;
  melee?: boolean;
  heal?: boolean;
  /** Holding pulls the pin, releasing throws. */
  throw?: boolean;
  /** Revives a mate, or takes a weapon from the ground. */
  use?: boolean;

  // The rest are commands: they act once and at once, even between ticks.
  /** Steers the survivor with this id. */
  select?: string;
  /** Readies a kind of grenade that is in stock. */
  grenade?: string;
  /** Draws a weapon that is carried. */
  weapon?: string;
  /** An order to all the mates. */
  order?: 'follow' | 'hold';
  /** Whether mates also shoot enemies who are unaware or brawling. */
  freeFire?: boolean;
  /** Sends the steered survivor to a place, to hold there. */
  goTo?: Point;
  /** Makes the steered survivor's next hit on that enemy land on that zone. */
  calledShot?: { unit: string; zone: Zone };
}

/** What one of several players does. Only co-op and its replays have more than `ControlChange`. */
export interface PlayerChange extends ControlChange {
  /** From 0, which it is if left out. */
  player?: number;
  /** Takes a survivor. `wish` is one's id or a kind. With `mayBring`, one more joins the squad if none is free. */
  join?: { wish: string; mayBring: boolean };
  /** The AI takes the survivor over. One who leaves for now gets it back on joining again. */
  leave?: 'for now' | 'for good';
  /** Marks a place, or the enemy with that id, for the others. */
  ping?: { at: Point; unit?: string };
}

/** One entry of an inputs file. It applies just before that tick runs. */
export interface TimedChange extends ControlChange {
  tick: number;
}

/** What a test can do to a game besides steering it. A replay holds these with the controls. */
export interface Intervention {
  /** The faces that the next dice show. */
  loadDice?: readonly number[];
  explode?: { grenade: string; at: Point };
  /** One system to run alone, with the clock still. */
  run?: string;
}
