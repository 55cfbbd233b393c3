// From a live Frame to the track's records.
import { compileCatalog } from '../../content/catalog.ts';
import { STOPS } from '../../content/tiles.ts';
import type {
  CardView,
  CloudView,
  Frame,
  GrenadeView,
  ProjectileView,
  ThingView,
  UnitDetail,
  UnitView,
} from '../../sim/frame/frame.ts';
import type { Recording } from '../recording.ts';
import { type RecordOf, rounded } from './records.ts';
import type { Setting } from './track.ts';

/** A countdown as the tick that it ends at, which unlike the countdown seldom changes. */
const endTick = (left: number | null | undefined, tick: number) => (left ? tick + left : 0);

export function settingOf({ level, seed }: Recording): Setting {
  const { name, briefing, theme, grid, objectives, waves } = level;
  const catalog = compileCatalog(level.content);
  const [weapons, grenades, props] = [catalog.weapons, catalog.grenades, catalog.props].map(({ list }) =>
    list.map(({ index: _, ...kind }) => kind),
  );
  return { name, briefing, theme, seed, grid, objectives, waves, weapons, grenades, props };
}

export function missionRecord(frame: Frame): RecordOf<'mission'> {
  const { outcome, lossReason, steered, squad, freeFire, tally } = frame;
  const left = frame.objectives().map((objective) => objective.left);
  return { outcome, lossReason, steered, squad: [...squad], freeFire, ...tally, left };
}

export function unitRecord(unit: UnitView, tick: number): Omit<RecordOf<'units'>, 'victim'> {
  const { key, x, y, kind, name, side, look, radius, monster, facingX, facingY, down, seen, statuses } = unit;
  return {
    key,
    x,
    y,
    kind,
    name,
    side,
    look,
    radius,
    monster,
    facingX,
    facingY,
    down,
    seen,
    weapon: unit.weapon?.kind ?? '',
    masked: unit.masked,
    limping: unit.limping,
    bleeding: unit.bleeding,
    stun: endTick(statuses.stun, tick),
    blind: endTick(statuses.blind, tick),
    aggression: endTick(statuses.aggression, tick),
    grudge: endTick(statuses.grudge, tick),
    knockdown: endTick(statuses.knockdown, tick),
    mood: unit.mood,
    activity: unit.activity,
    progress: unit.progress,
  };
}

export function bodyRecord(unit: UnitDetail): RecordOf<'bodies'> {
  const { hp, maxHp, armor, absorbed, pips, skill, perception, move, sight, viewCone } = unit;
  return {
    ...rounded({ hp, maxHp, armor, absorbed, pips, skill, perception, move, sight, viewCone }),
    wounds: [...unit.wounds],
    injured: [...unit.injured],
    penalties: { ...unit.penalties },
  };
}

export const kitRecord = (unit: UnitDetail, tick: number): RecordOf<'kits'> => ({
  spread: Math.round(unit.spread),
  weapons: unit.weapons.map(({ spec, loaded, spare, usable }) => ({
    kind: spec.kind,
    loaded,
    spare: Number.isFinite(spare) ? spare : -1,
    usable,
  })),
  grenades: unit.grenades.map(({ spec, count }) => ({ kind: spec.kind, count })),
  readyGrenade: unit.readyGrenade?.kind ?? '',
  fuse: endTick(unit.fuse, tick),
  medkits: unit.medkits,
  dodgeRecharge: endTick(unit.dodgeRecharge, tick),
  calledShotRecharge: endTick(unit.calledShotRecharge, tick),
  calledShot: unit.calledShot,
  order: unit.order,
  orderedTo: rounded(unit.orderedTo),
  route: unit.orderedTo ? rounded([...unit.route]) : [],
});

export function thingRecord(thing: ThingView, tick: number): RecordOf<'things'> {
  const { key, x, y, kind, category, count, wanted, lit } = thing;
  return {
    key,
    x,
    y,
    kind,
    category,
    count,
    wanted,
    lit: lit ? tick + lit.ticksLeft : 0,
    effect: lit?.effect.kind ?? '',
  };
}

export function projectileRecord(projectile: ProjectileView): RecordOf<'projectiles'> {
  const { x, y, side, straight, ricochets, directionX, directionY, weapon } = projectile;
  const heading = rounded([directionX, directionY] as const);
  return { x, y, heading, weapon: weapon?.kind ?? '', side, straight, ricochets };
}

export function grenadeRecord({ x, y, spec, fuse, side, landing }: GrenadeView, tick: number): RecordOf<'grenades'> {
  return { x, y, kind: spec.kind, fuse: fuse === null ? 0 : tick + fuse, side, landing: rounded(landing) };
}

export function cloudRecord({ x, y, radius, age, ticksLeft }: CloudView, tick: number): RecordOf<'clouds'> {
  return { x, y, radius, born: tick - age, ends: tick + ticksLeft };
}

export function cardRecord(card: CardView, tick: number): RecordOf<'cards'> {
  const { name, type, dice, damage, age, area, progress, thrown } = card;
  return {
    name,
    type,
    dice,
    damage,
    drawn: tick - age,
    area:
      area &&
      rounded({
        at: [area.x, area.y] as const,
        toward: [area.directionX, area.directionY] as const,
        reach: area.reach,
        arc: area.arc,
        smashes: area.stops === STOPS.charge,
      }),
    progress,
    thrown: thrown !== null,
    thrownLook: thrown?.look ?? '',
  };
}
