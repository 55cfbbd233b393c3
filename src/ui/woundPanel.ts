import type { Part } from '../content/vocabulary.ts';
import type { UnitDetail } from '../sim/frame/frame.ts';

/** A survivor's pips: `○` free, `●` taken, and `!` where a severe injury was rolled. */
export function woundPanelText({ pips, injured, statuses }: UnitDetail): string {
  const slots = (part: Part) =>
    [1, 2].map((pip) => (pips[part] >= pip ? '●' : '○')).join(' ') + (injured.includes(part) ? '!' : ' ');
  const lines = [
    `HEAD  ${slots('head')}   ARMS  ${slots('arms')}`,
    `BODY  ${slots('body')}   WAIST ${slots('waist')}   LEGS ${slots('legs')}`,
    ...(statuses.knockdown > 0 ? ['[KNOCKED DOWN]'] : []),
  ];
  return lines.map((line) => line.trimEnd()).join('\n');
}
