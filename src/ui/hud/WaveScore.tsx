import type { Tally } from '../../sim/frame/frame.ts';
import { grouped } from '../format.ts';
import { Figures } from '../menus/Figures.tsx';
import { scoreOf } from '../score.ts';

export const WaveScore = ({ tally }: { tally: Tally }) => (
  <Figures
    id="wave-score"
    class="panel"
    figures={{ Wave: tally.wave || '–', Standing: grouped(tally.enemiesStanding), Score: grouped(scoreOf(tally)) }}
  />
);
