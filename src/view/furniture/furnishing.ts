import type { Rect } from '../../sim/frame/frame.ts';
import type { Rooms } from '../terrain/rooms.ts';
import { RoomFurnisher } from './byRoom.ts';
import { type Furnished, type Item, namedItems, touches } from './items.ts';

/** Of more than this many in one place, the lowest are left out, so that no level is slow to paint. */
const MOST_PER_TILE = 2;

/** The furniture that touches an area of whole columns and rows, the lowest first. */
export type Furnishing = (area: Rect) => Item[];

/** What a level names. If it names none and has no art of its own, its rooms are furnished for it. */
export function furnishingOf(level: Furnished, rooms: Rooms, seed: number): Furnishing {
  if (!level.furniture && !level.scenery) {
    const furnisher = new RoomFurnisher(rooms, level.theme ?? 'compound', seed);
    return (area) => furnisher.within(area);
  }
  const items = namedItems(level);
  return (area) =>
    items
      .filter((item) => touches(item, area))
      .slice(-MOST_PER_TILE * (area.right - area.left + 1) * (area.bottom - area.top + 1));
}
