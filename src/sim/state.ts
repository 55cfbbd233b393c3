import type { Outcome, Part, Point, Side, Status, Wound, Zone } from '../content/vocabulary.ts';

export interface UnitState {
  id: string;
  kind: string;
  side: Side;
  faction: string;
  at: Point;
  /** Degrees clockwise from east. */
  facing: number;
  /** The id of the unit that it is fighting or hunting. */
  target: string | null;
  hp: number;
  maxHp: number;
  down: boolean;
  armor: Record<Zone, number>;
  wounds: Wound[];
  pips: Record<Part, number>;
  /** Ticks left of the statuses that are on. */
  statuses: Partial<Record<Status, number>>;
}

export type LossReason =
  | 'squad-down'
  | 'survivor-down'
  | 'supplies-unreachable'
  | 'exit-unreachable'
  | 'charge-down'
  | 'out-of-time'
  | 'scripted';

/** What `simulate`, the library and `window.infight` report. */
export interface State {
  type: 'state';
  tick: number;
  outcome: Outcome;
  /** Covers all simulation state. */
  hash: string;
  units: UnitState[];
  /** Those that have been thrown, and have yet to go off. */
  grenades: { kind: string; at: Point }[];
  clouds: { kind: string; at: Point; radius: number }[];
  /** In the level's order. `id` is null for one that the level does not name. */
  objectives: { id: string | null; type: string; done: boolean }[];
  variables: Record<string, number>;
  /** Why the mission ended, as a sentence. Left out while it runs. */
  reason?: string;
}

type Single = number | string | null;
/** A number, another entity's id, or several of either: a list, or by zone, part or status. */
export type FieldValue = Single | Single[] | Record<string, Single>;
/** An entity's components by name, each with its fields. */
export type ComponentValues = Record<string, Record<string, FieldValue>>;
