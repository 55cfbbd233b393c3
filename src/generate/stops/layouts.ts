// The ground of each kind of stop: strips side by side, each a stack of spaces.
import type { MissionKind } from '../../content/expedition/rules.ts';
import type { Dice } from '../../sim/core/dice.ts';
import type { Box } from '../boxes.ts';
import { whole } from '../chance.ts';
import { divide, type Space } from '../floorPlan.ts';

/** A `block` is divided into rooms. The `field` is the yard where a monster would be. */
export type Role = 'start' | 'room' | 'guards' | 'goal' | 'cell' | 'block' | 'corridor' | 'yard' | 'field';

/** A length of 0 runs along the whole map. A breadth of its own makes a space narrower than its strip. */
type Slot = readonly [role: Role, length: number, breadth?: number];
type Strip = readonly [breadth: number, ...slots: Slot[]];

const START: Strip = [7, ['start', 7]];
const CORRIDOR: Strip = [3, ['corridor', 0]];

const LAYOUTS: Readonly<Record<MissionKind, readonly Strip[]>> = {
  // A warren of store rooms, with a loading yard behind it.
  raid: [START, [28, ['block', 27]], [17, ['field', 18]]],
  // One long passage of cells.
  rescue: [
    [7, ['start', 6], ['room', 6], ['guards', 10], ['room', 6], ['goal', 8]],
    CORRIDOR,
    [6, ['room', 6], ['room', 7], ['room', 7], ['guards', 9], ['cell', 6]],
    [16, ['field', 18]],
  ],
  // Halls on both sides of a tank yard.
  sabotage: [
    START,
    [10, ['room', 10], ['room', 10]],
    CORRIDOR,
    [17, ['goal', 7, 11], ['field', 16], ['goal', 7, 11]],
    [10, ['guards', 9], ['goal', 8], ['guards', 9]],
  ],
  // A blockhouse with open ground on every side.
  holdout: [
    [15, ['field', 27]],
    [11, ['yard', 12], ['start', 11], ['yard', 12]],
    [14, ['yard', 27]],
  ],
  // Two camps, and the ground between them.
  feud: [
    [9, ['goal', 9], ['guards', 9]],
    [26, ['field', 20], ['start', 6, 7]],
    [9, ['goal', 9], ['guards', 9]],
  ],
  // A lair, with its keepers' lodge.
  hunt: [START, [31, ['field', 20]], [8, ['guards', 9]]],
  // A bailey, a keep, and the pit behind it.
  finale: [
    START,
    [15, ['guards', 7, 10], ['yard', 15], ['room', 7, 10]],
    CORRIDOR,
    [12, ['room', 7], ['goal', 13], ['room', 7]],
    [27, ['field', 19]],
  ],
};

/** How much a side may grow, as a share of it. */
const STRETCH = 0.2;

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly roles: ReadonlyMap<Space, Role>;
}

const shapeOf = (role: Role): Space['shape'] =>
  role === 'corridor' ? role : role === 'yard' || role === 'field' ? 'yard' : 'room';

/** The layout of a kind, stretched, mirrored and turned by the dice. */
export function drawLayout(kind: MissionKind, dice: Dice): Layout {
  const stretched = (side: number) => side + whole(dice, 0, Math.floor(side * STRETCH));
  const strips = LAYOUTS[kind].map(([breadth, ...slots]) => {
    const sized = slots.map(([role, length, ownBreadth]) => ({ role, length: stretched(length), ownBreadth }));
    return { breadth: stretched(breadth), sized, length: sized.reduce((sum, { length }) => sum + length + 1, -1) };
  });
  const inner = Math.max(...strips.map(({ length }) => length));
  const [width, height] = [strips.reduce((sum, { breadth }) => sum + breadth + 1, 1), inner + 2];

  const [mirrors, flips, turns] = [dice.chance(0.5), dice.chance(0.5), height > width || dice.chance(0.2)];
  const oriented = (box: Box): Box => {
    const x = mirrors ? width - box.x - box.width : box.x;
    const y = flips ? height - box.y - box.height : box.y;
    return turns ? { x: y, y: x, width: box.height, height: box.width } : { ...box, x, y };
  };

  const roles = new Map<Space, Role>();
  let left = 1;
  for (const { breadth, sized, length } of strips) {
    let top = 1 + ((inner - (length || inner)) >> 1);
    for (const { role, length, ownBreadth = breadth } of sized) {
      const x = left + ((breadth - ownBreadth) >> 1);
      const box = oriented({ x, y: top, width: ownBreadth, height: length || inner });
      if (role === 'block') for (const space of divide(box, dice, 0)) roles.set(space, space.shape);
      else roles.set({ ...box, shape: shapeOf(role) }, role);
      top += length + 1;
    }
    left += breadth + 1;
  }
  return turns ? { width: height, height: width, roles } : { width, height, roles };
}
