// What a grenade or a monster's throw looks and sounds like when it goes off.
import type { Catalog, CloudSpec, GrenadeSpec } from '../content/catalog.ts';
import { STOPS, TILE, TILE_OF_SYMBOL } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import type { CardView, UnitView } from '../sim/frame/frame.ts';

const isExplosive = ({ effects }: GrenadeSpec) => effects.some((effect) => 'blast' in effect || 'shards' in effect);

/** The first cloud that it makes. */
export function cloudOf({ clouds }: Catalog, { effects }: GrenadeSpec): CloudSpec | undefined {
  const effect = effects.find((one) => 'cloud' in one);
  return effect && clouds.byKind.get(effect.cloud);
}

/** Glass stops a cloud, but not a blast or a flash. */
export const stopsOf = (grenade: GrenadeSpec): number =>
  !isExplosive(grenade) && grenade.effects.some((effect) => 'cloud' in effect) ? STOPS.gas : STOPS.sight;

/** A level's own grenade looks like a frag unless it says otherwise, but one that does not explode makes no fireball. */
export function burstLook(catalog: Catalog, grenade: GrenadeSpec): GrenadeSpec['look'] {
  if (grenade.look !== 'frag' || isExplosive(grenade)) return grenade.look;
  const { damage, shards, maddens } = grenade.outlook;
  return cloudOf(catalog, grenade)?.look ?? (damage + shards > 0 ? 'frag' : maddens ? 'gas' : 'flashbang');
}

/** What flies to a card's area, if anything does. Unless it is a prop, that follows from the monster's look. */
export function missileOf({ thrown }: CardView, look: UnitView['look']) {
  if (!thrown) return null;
  if (thrown.prop) return 'prop';
  return look === 'broodmother' ? 'acid' : look === 'listener' ? 'scream' : 'stones';
}

/** A fire that stands just where the level put a crate is that crate burning. */
export const wasCrate = ({ grid }: Level, [x, y]: Point): boolean => TILE_OF_SYMBOL.get(grid[y]?.[x]) === TILE.crate;
