// The places that triggers and waves name, which the map shows and lets an author drag.
import type { Point } from '../../content/vocabulary.ts';
import type { EntityData, LevelDocument } from '../../level/schema.ts';
import type { Path } from './paths.ts';
import { remembered } from './remembered.ts';

export interface Mark {
  /** To its position, or its area. */
  readonly path: Path;
  readonly at: Point;
  readonly label: string;
  /** The width and height of an area. */
  readonly size?: Point;
  /** What appears there. */
  readonly entity?: EntityData;
  /** What bursts there. */
  readonly grenade?: string;
}

const findMarks = remembered((triggers: LevelDocument['triggers'], waves: LevelDocument['waves']) => {
  const marks: Mark[] = [];
  triggers?.forEach(({ when, do: actions }, index) => {
    const name = `T${index + 1}`;
    if ('enter' in when) {
      const [x, y, width, height] = when.enter;
      marks.push({ path: ['triggers', index, 'when', 'enter'], at: [x, y], size: [width, height], label: name });
    }
    actions.forEach((action, step) => {
      const path = ['triggers', index, 'do', step];
      if ('explode' in action && action.at) {
        marks.push({ path: [...path, 'at'], at: action.at, grenade: action.explode, label: `${name} burst` });
      } else if ('spawn' in action) {
        const entity = action.spawn;
        marks.push({ path: [...path, 'spawn', 'at'], at: entity.at, entity, label: `${name} spawn` });
      } else if ('open' in action) marks.push({ path: [...path, 'open'], at: action.open, label: `${name} open` });
    });
  });
  for (const [index, at] of waves?.from.entries() ?? []) {
    marks.push({ path: ['waves', 'from', index], at, label: 'Waves' });
  }
  for (const [index, entity] of waves?.supplies?.entries() ?? []) {
    marks.push({ path: ['waves', 'supplies', index, 'at'], at: entity.at, entity, label: 'Supply' });
  }
  return marks;
});

export const marksOf = ({ triggers, waves }: LevelDocument): readonly Mark[] => findMarks(triggers, waves);

/** An area is taken by its first tile, where its label is, so that what stands in it can still be selected. */
export const markAt = (level: LevelDocument, [x, y]: Point): Mark | undefined =>
  marksOf(level).findLast(({ at }) => Math.abs(at[0] - x) <= 0.5 && Math.abs(at[1] - y) <= 0.5);

export const middleOf = ({ at: [x, y], size: [width, height] = [1, 1] }: Mark): Point => [
  x + (width - 1) / 2,
  y + (height - 1) / 2,
];
