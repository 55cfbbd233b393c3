// From the track's records back to what a Frame shows. When Frame changes, this is what follows it.
import type { Catalog } from '../../content/catalog.ts';
import { EXIT, SUPPLIES } from '../../content/grenades.ts';
import { STOPS } from '../../content/tiles.ts';
import { clamp } from '../../sim/core/math.ts';
import type {
  CardView,
  CloudView,
  GrenadeView,
  ProjectileView,
  ThingView,
  UnitDetail,
  UnitView,
} from '../../sim/frame/frame.ts';
import type { Tables } from './chapterReader.ts';
import type { Row } from './table.ts';

/** One tick of one chapter. */
export interface TrackTick {
  readonly tables: Tables;
  readonly catalog: Catalog;
  readonly tick: number;
  readonly revealed: boolean;
}

const left = (end: number, tick: number) => Math.max(0, end - tick);

export type Mover = { field(field: 'x' | 'y', tick: number): number };
const previous = (row: Mover, tick: number) => ({
  previousX: row.field('x', tick - 1),
  previousY: row.field('y', tick - 1),
});

export function unitView(row: Row<'units'>, { tables, catalog, tick, revealed }: TrackTick): UnitView {
  const unit = row.at(tick);
  const size = Math.hypot(unit.facingX, unit.facingY);
  const victim = unit.victim && !unit.down ? tables.units.row(unit.victim, tick) : undefined;
  const { key, x, y, kind, name, side, look, radius, monster, down, masked, limping, bleeding, mood, activity } = unit;
  return {
    key,
    x,
    y,
    previousX: row.field('x', tick - 1),
    previousY: row.field('y', tick - 1),
    id: row.id,
    kind,
    name,
    side,
    look,
    radius,
    monster,
    down,
    masked,
    limping,
    bleeding,
    mood,
    activity,
    seen: unit.seen || revealed,
    facingX: size > 0 ? unit.facingX / size : 1,
    facingY: size > 0 ? unit.facingY / size : 0,
    weapon: catalog.weapons.byKind.get(unit.weapon) ?? null,
    statuses: {
      stun: left(unit.stun, tick),
      blind: left(unit.blind, tick),
      aggression: left(unit.aggression, tick),
      grudge: left(unit.grudge, tick),
      knockdown: left(unit.knockdown, tick),
    },
    progress: clamp(unit.progress, 0, 1),
    brawlTarget: victim ? ([victim.field('x', tick), victim.field('y', tick)] as const) : null,
  };
}

export function unitDetail(unit: UnitView, { tables, catalog, tick }: TrackTick): UnitDetail {
  const body = tables.bodies.record(unit.id, tick);
  const kit = tables.kits.record(unit.id, tick);
  return {
    ...unit,
    ...body,
    ...kit,
    weapons: kit.weapons.flatMap(({ kind, loaded, spare, usable }) => {
      const spec = catalog.weapons.byKind.get(kind);
      return spec ? { spec, loaded, spare: spare < 0 ? Infinity : spare, usable } : [];
    }),
    grenades: kit.grenades.flatMap(({ kind, count }) => {
      const spec = catalog.grenades.byKind.get(kind);
      return spec ? { spec, count } : [];
    }),
    readyGrenade: catalog.grenades.byKind.get(kit.readyGrenade) ?? null,
    fuse: kit.fuse ? left(kit.fuse, tick) : null,
    dodgeRecharge: left(kit.dodgeRecharge, tick),
    calledShotRecharge: left(kit.calledShotRecharge, tick),
    // Whoever watches can use nothing.
    canUse: null,
  };
}

export function thingView(row: Row<'things'>, { catalog, tick }: TrackTick): ThingView {
  const { lit, effect, ...thing } = row.at(tick);
  const { props, weapons, grenades } = catalog;
  const entry = props.byKind.get(thing.kind) ?? weapons.byKind.get(thing.kind) ?? grenades.byKind.get(thing.kind);
  const spec = grenades.byKind.get(effect);
  return {
    ...thing,
    ...previous(row, tick),
    id: row.id,
    look: entry?.look ?? [EXIT, ...SUPPLIES].find((kind) => kind === thing.kind) ?? SUPPLIES[0],
    lit: spec ? { ticksLeft: left(lit, tick), effect: spec } : null,
  };
}

const keyOf = ({ id }: { id: string }) => Number(id) || 0;

export function projectileView(row: Row<'projectiles'>, { catalog, tick }: TrackTick): ProjectileView {
  const { heading, weapon, ...projectile } = row.at(tick);
  const [directionX, directionY] = heading;
  const { x, y, straight } = projectile;
  const muzzle = { previousX: x - directionX * straight, previousY: y - directionY * straight };
  return {
    ...projectile,
    ...(tick === row.from ? muzzle : previous(row, tick)),
    key: keyOf(row),
    directionX,
    directionY,
    weapon: catalog.weapons.byKind.get(weapon) ?? null,
  };
}

export function grenadeViews(row: Row<'grenades'>, { catalog, tick }: TrackTick): GrenadeView[] {
  const { kind, fuse, ...grenade } = row.at(tick);
  const spec = catalog.grenades.byKind.get(kind);
  return spec
    ? [{ ...grenade, ...previous(row, tick), key: keyOf(row), spec, fuse: fuse ? left(fuse, tick) : null }]
    : [];
}

export function cloudView(row: Row<'clouds'>, { tick }: TrackTick): CloudView {
  const { born, ends, ...cloud } = row.at(tick);
  return { ...cloud, key: keyOf(row), age: tick - born, ticksLeft: left(ends, tick) };
}

export function cardView(row: Row<'cards'>, { catalog, tick }: TrackTick): CardView {
  const { drawn, area, progress, thrown, thrownLook, ...card } = row.at(tick);
  const look = catalog.props.list.find((prop) => prop.look === thrownLook)?.look ?? null;
  return {
    ...card,
    unit: row.id,
    age: tick - drawn,
    area: area && {
      x: area.at[0],
      y: area.at[1],
      directionX: area.toward[0],
      directionY: area.toward[1],
      reach: area.reach,
      arc: area.arc,
      stops: area.smashes ? STOPS.charge : STOPS.sight,
    },
    progress: clamp(progress, 0, 1),
    thrown: thrown ? { look } : null,
  };
}
