// The library. All that is exported here must keep working, and its types import no other package.
export type { ControlChange } from './content/controls.ts';
export { type Level, type LoadOptions, loadLevel } from './library/levels.ts';
export { Simulation } from './library/simulation.ts';
export type { ReportedEvent } from './sim/events.ts';
export type { State } from './sim/state.ts';
