import { toTicks } from '../../content/vocabulary.ts';
import { classes, clock } from '../format.ts';

const URGENT_TICKS = toTicks(10);

export const Countdown = ({ ticksLeft }: { ticksLeft: number }) => (
  <span class={classes('countdown', ticksLeft <= URGENT_TICKS && 'urgent')} role="timer">
    {clock(ticksLeft)}
  </span>
);
