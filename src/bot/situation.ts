import type { GrenadeSpec, WeaponSpec } from '../content/catalog.ts';
import type { Dice } from '../sim/core/dice.ts';
import type { CarriedWeapon, CloudView, Frame, ThingView, UnitDetail, UnitView } from '../sim/frame/frame.ts';
import type { Agenda } from './agenda.ts';
import type { Chart } from './chart.ts';
import { HURRY } from './habits.ts';
import type { Hands } from './hands.ts';
import type { Foe, Memory } from './memory.ts';
import type { Bout, Mark } from './monsterWatch.ts';

/** What the bot may use. */
export interface Tools {
  /** False for a bot that never throws gas, fires a dart or shoots a gas tank on purpose. */
  readonly gas: boolean;
  readonly calledShots: boolean;
  /** Hold, follow and free fire. */
  readonly orders: boolean;
  /** The kinds of grenade that it keeps in its pouch. */
  readonly unthrown: readonly string[];
}

/** All that one thought has to go on, and the hands that it acts with. */
export interface Situation {
  readonly frame: Frame;
  readonly tick: number;
  readonly me: UnitDetail;
  /** The other survivors, down or not. */
  readonly mates: readonly UnitView[];
  /** Enemies that are after the squad and were seen just now, nearest first. */
  readonly threats: readonly Foe[];
  /** Barrels and tanks nearby. */
  readonly props: readonly ThingView[];
  /** The clouds that it knows of, and that would harm it. */
  readonly hazards: readonly CloudView[];
  readonly agenda: Agenda;
  readonly marks: readonly Mark[];
  readonly bout: Bout | undefined;
  readonly tools: Tools;
  readonly chart: Chart;
  readonly memory: Memory;
  readonly hands: Hands;
  readonly dice: Dice;
}

export const isInHurry = ({ agenda }: Situation): boolean => agenda.ticksLeft < HURRY.below;

/** About what a soldier's armor takes off a bullet. */
export const USUAL_ARMOR = 3;

/** A gun that maddens, and does next to no harm. */
export const isDartGun = ({ type, outlook, damage }: WeaponSpec): boolean =>
  type === 'gun' && outlook.maddens && damage + outlook.damage <= USUAL_ARMOR;

/** Whether it is a gun to fight with, and has ammunition. */
export const canShoot = ({ spec, usable, loaded, spare }: CarriedWeapon): boolean =>
  usable && spec.type === 'gun' && !isDartGun(spec) && loaded + spare > 0;

export const heldBy = ({ weapons, weapon }: UnitDetail): CarriedWeapon | undefined =>
  weapons.find(({ spec }) => spec === weapon);

/** How far past a blast its shards are still thick enough to fear. */
const SHARD_MARGIN = 1.8;

export const reachOf = ({ radius, outlook }: GrenadeSpec): number => radius + (outlook.shards > 0 ? SHARD_MARGIN : 0);

/** What a prop does when it is destroyed. */
export const effectOf = ({ catalog }: Frame, prop: ThingView): GrenadeSpec | undefined =>
  catalog.grenades.byKind.get(catalog.props.byKind.get(prop.kind)?.explodes ?? '');
