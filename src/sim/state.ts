import type { Outcome, Part, Point, Side, Status, Wound, Zone } from '../content/vocabulary.ts';

export interface UnitState {
  id: string;
  kind: string;
  side: Side;
  at: Point;
  hp: number;
  maxHp: number;
  down: boolean;
  armor: Record<Zone, number>;
  wounds: Wound[];
  pips: Record<Part, number>;
  /** Ticks left of the statuses that are on. */
  statuses: Partial<Record<Status, number>>;
}

/** What `simulate`, the library and `window.infight` report. */
export interface State {
  type: 'state';
  tick: number;
  outcome: Outcome;
  /** Covers all simulation state. */
  hash: string;
  units: UnitState[];
}
