// The fields of a Frame's views that no column holds, worked out from a row and its neighbors.
import { factionNamed, thingNamed } from '../../content/catalog.ts';
import { EXIT, SUPPLIES } from '../../content/grenades.ts';
import type { GrenadeView, ProjectileView, ThingView, UnitDetail, UnitView } from '../../sim/frame/frame.ts';
import type { Tables } from './chapterReader.ts';
import type { ReadContext } from './columns.ts';
import type { Shown } from './shown.ts';
import type { Row } from './table.ts';

/** One tick of one chapter. */
export interface TrackTick extends ReadContext {
  readonly tables: Tables;
  readonly revealed: boolean;
}

export const keyOf = ({ id }: { id: string }): number => Number(id) || 0;

function previous<View>(row: Row<View>, tick: number) {
  const [previousX, previousY] = row.placeAt(tick - 1);
  return { previousX, previousY };
}

export function unitView(row: Row<Shown['units']>, now: TrackTick): UnitView {
  const unit = row.show(now);
  const size = Math.hypot(unit.facingX, unit.facingY);
  const victim = unit.victim && !unit.down ? now.tables.units.row(unit.victim, now.tick) : undefined;
  // Object.assign, because spreading so many fields takes a slow path in V8.
  return Object.assign(unit, previous(row, now.tick), {
    id: row.id,
    faction: unit.faction ?? factionNamed(now.catalog, unit.side),
    seen: unit.seen || now.revealed,
    facingX: size > 0 ? unit.facingX / size : 1,
    facingY: size > 0 ? unit.facingY / size : 0,
    brawlTarget: victim?.placeAt(now.tick) ?? null,
  });
}

/** Whoever watches can use nothing. */
export function unitDetail(unit: UnitView, now: TrackTick): UnitDetail {
  return { ...unit, ...now.tables.bodies.show(unit.id, now), ...now.tables.kits.show(unit.id, now), canUse: null };
}

export function thingView(row: Row<Shown['things']>, now: TrackTick): ThingView {
  const thing = row.show(now);
  const entry = thingNamed(now.catalog, thing.kind);
  const look = entry?.look ?? [EXIT, ...SUPPLIES].find((kind) => kind === thing.kind) ?? SUPPLIES[0];
  const name = thing.name || (entry?.name ?? look);
  return { ...thing, ...previous(row, now.tick), id: row.id, name, look, picture: entry?.picture ?? look };
}

export function projectileView(row: Row<Shown['projectiles']>, now: TrackTick): ProjectileView {
  const { heading, ...projectile } = row.show(now);
  const [directionX, directionY] = heading;
  const { x, y, straight } = projectile;
  const muzzle = { previousX: x - directionX * straight, previousY: y - directionY * straight };
  const before = now.tick === row.from ? muzzle : previous(row, now.tick);
  return { ...projectile, ...before, key: keyOf(row), directionX, directionY };
}

export function grenadeViews(row: Row<Shown['grenades']>, now: TrackTick): GrenadeView[] {
  const { spec, ...grenade } = row.show(now);
  return spec ? [{ ...grenade, ...previous(row, now.tick), key: keyOf(row), spec }] : [];
}
