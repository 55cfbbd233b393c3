import type { EffectRun } from '../core/effectQueue.ts';
import type { Definitions } from '../definitions.ts';

export const OBJECTIVE = { open: 0, done: 1, failed: 2 } as const;
export const NOT_STARTED = -1;

export type Line = { readonly text: string; readonly by: string | null };

/** How far a game has got with its level's script. */
export const createProgress = ({ level: { triggers, objectives }, script }: Definitions) => ({
  /** By trigger: 1 once it can fire no more. */
  triggersDone: new Uint8Array(triggers.length),
  /** Whether its condition held at the last check, and the tick after it last fired. */
  triggersHeld: new Uint8Array(triggers.length),
  triggersFiredAt: new Int32Array(triggers.length),
  /** The triggers that have fired and are not finished. */
  triggerRuns: [] as EffectRun[],
  variables: new Float64Array(script.variables.size),
  collected: new Uint8Array(script.wanted.size),
  /** By objective: one of `OBJECTIVE`, and the tick at which it started. */
  objectives: new Uint8Array(objectives.length),
  objectivesStartedAt: Int32Array.from(script.isDormant, (isDormant) => (isDormant ? NOT_STARTED : 0)),
  /** By switch: which way it stands, and whether it was used since the triggers were last checked. */
  switchesOn: new Uint8Array(script.switches.length),
  switchesUsed: new Uint8Array(script.switches.length),
  /** Dialogue that waits its turn, and the tick at which the line being said is over. */
  lines: [] as Line[],
  silentAt: 0,
  /** Each spec past `firstSpecs`: the index of one of those, and then of each of `script.changes` laid over it. */
  changedSpecs: [] as number[][],
});
