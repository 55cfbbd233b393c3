import type { GrenadeSpec } from '../content/catalog.ts';
import type { Dice } from '../sim/core/dice.ts';
import type { CarriedWeapon, Frame, ThingView, UnitDetail, UnitView } from '../sim/frame/frame.ts';
import type { Chart } from './chart.ts';
import type { Hands } from './hands.ts';
import type { Foe, Memory } from './memory.ts';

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
  readonly usesGas: boolean;
  readonly chart: Chart;
  readonly memory: Memory;
  readonly hands: Hands;
  readonly dice: Dice;
}

export const canShoot = ({ spec, usable, loaded, spare }: CarriedWeapon): boolean =>
  usable && spec.type === 'gun' && loaded + spare > 0;

export const heldBy = ({ weapons, weapon }: UnitDetail): CarriedWeapon | undefined =>
  weapons.find(({ spec }) => spec === weapon);

/** What a prop does when it is destroyed. */
export const effectOf = ({ catalog }: Frame, prop: ThingView): GrenadeSpec | undefined =>
  catalog.grenades.byKind.get(catalog.props.byKind.get(prop.kind)?.explodes ?? '');
