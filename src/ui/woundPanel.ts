import type { Part } from '../content/vocabulary.ts';
import type { UnitDetail } from '../sim/frame/frame.ts';

const SLOTS = 2;
/** A level can start a survivor with a thousand pips, so past this many they are counted. */
const MAX_DOTS = 8;

const dots = (pips: number) =>
  pips > MAX_DOTS
    ? `●×${pips}`
    : Array.from({ length: Math.max(SLOTS, pips) }, (_, slot) => (slot < pips ? '●' : '○')).join(' ');

/** A survivor's pips: `○` free, `●` taken, and `!` while a severe injury lasts. */
export function woundPanelText({ pips, injured, statuses }: UnitDetail): string {
  const marks = (part: Part) => dots(pips[part]) + (injured.includes(part) ? '!' : ' ');
  const firstColumn = Math.max(marks('head').length, marks('body').length);
  const lines = [
    `HEAD  ${marks('head').padEnd(firstColumn)}   ARMS  ${marks('arms')}`,
    `BODY  ${marks('body').padEnd(firstColumn)}   WAIST ${marks('waist')}   LEGS ${marks('legs')}`,
    ...(statuses.knockdown ? ['[KNOCKED DOWN]'] : []),
  ];
  return lines.map((line) => line.trimEnd()).join('\n');
}
