import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';

/** With more units than this in view, marks are fewer and plainer. */
export const CROWD = 50;
const [RINGS, RINGS_PER_TILE] = [1024, 16];
const counts = new Uint16Array(RINGS);

/** Marks on everyone would bury a crowd, so only those nearest the player keep theirs, with monsters and the squad. */
export function mostTelling(actors: Actor[], { visible: { steered }, options }: RenderContext, count: number): Actor[] {
  if (actors.length <= count || !steered) return actors;
  const [centerX, centerY] = options.freeCamera?.at ?? [steered.x, steered.y];
  const ringOf = ({ x, y, unit }: Actor) =>
    unit.monster || unit.side === 'squad' || unit.id === options.selectedEnemy
      ? 0
      : Math.min(RINGS - 1, Math.floor(Math.sqrt((x - centerX) ** 2 + (y - centerY) ** 2) * RINGS_PER_TILE));
  // Counting them by rings is far quicker than sorting them.
  counts.fill(0);
  for (const actor of actors) counts[ringOf(actor)]++;
  let last = 0;
  for (let kept = counts[0]; kept < count; kept += counts[last]) last++;
  return actors.filter((actor) => ringOf(actor) <= last);
}
