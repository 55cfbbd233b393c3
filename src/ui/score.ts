import type { Tally } from '../sim/frame/frame.ts';

const POINTS = { shot: 10, byInfighting: 25, waveOutlasted: 100 };

/** The score in a level with waves. Saved best scores were counted this way. */
export const scoreOf = ({ enemiesDown, byInfighting, wave }: Tally): number =>
  (enemiesDown - byInfighting) * POINTS.shot +
  byInfighting * POINTS.byInfighting +
  Math.max(0, wave - 1) * POINTS.waveOutlasted;
