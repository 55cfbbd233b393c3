import { STOPS, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { TileView } from '../../sim/frame/frame.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

const PARTS = artIn('tiles', ['switch', 'lever']);
const LIGHT = artIn('effects', ['glow', 'dot']);
const DEAD = 0x8c8c94;
const FACES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
] as const;

/** On the floor it stands in the middle of its tile. On a wall it leans toward the side that can be reached. */
function mountOf(tiles: TileView, at: Point): Point {
  const [column, row] = at.map(Math.round);
  const isSolid = (dx: number, dy: number) => (TILE_KINDS[tiles.at(column + dx, row + dy)].stops & STOPS.walking) !== 0;
  const [dx, dy] = (isSolid(0, 0) && FACES.find(([east, south]) => !isSolid(east, south))) || [0, 0];
  return [column + dx * 0.2, row + dy * 0.2];
}

/** The lever points left when off and right when on. The lamp is yellow or blue, and dark once nothing waits for it. */
export function drawSwitches({ pen, frame, visible }: RenderContext): void {
  for (const { at, on, live } of visible.switches) {
    const [x, y] = mountOf(frame.tiles, at);
    const lamp = on ? COLORS.squad : COLORS.caution;
    const tint = live ? COLORS.white : DEAD;
    if (live) pen.sprite(LIGHT.glow, x, y, 0, 1.9, 0.55, lamp);
    pen.sprite(PARTS.switch, x, y, 0, 1.1, 1, tint);
    if (live) pen.sprite(LIGHT.dot, x, y - 0.11, 0, 0.75, 1, lamp);
    pen.stretched(PARTS.lever, x, y + 0.1, 0, on ? 1.1 : -1.1, 1.1, 1, live ? lamp : DEAD);
  }
}
