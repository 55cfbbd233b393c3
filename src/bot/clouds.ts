// Fire, smoke and a level's own clouds, and what they leave on a survivor.
import type { Catalog, CloudSpec, GrenadeSpec } from '../content/catalog.ts';
import { isHarmful, outlookOf } from '../content/outlook.ts';
import { STOPS } from '../content/tiles.ts';
import { type CloudView, statusesShown, type UnitView } from '../sim/frame/frame.ts';
import { apart, type Spot } from './geometry.ts';
import { CLOUDS } from './habits.ts';
import type { Situation } from './situation.ts';

export const harms = ({ spec }: CloudView, survivor: UnitView): boolean =>
  spec.outlook.harmsSquad && !(spec.sparesMasks && survivor.masked);

export const covers = ({ chart }: Situation, cloud: CloudView, place: Spot, margin = 0): boolean =>
  apart(cloud, place) <= cloud.radius + margin && chart.isClear(cloud, place, STOPS.gas);

export const isInHazard = (now: Situation, place: Spot): boolean =>
  now.hazards.some((cloud) => covers(now, cloud, place, CLOUDS.margin));

/** Whether to wait for a cloud that bars the only way, instead of running through it. */
export const isWorthWaitingOut = ({ agenda }: Situation, { ticksLeft }: CloudView): boolean =>
  ticksLeft < CLOUDS.patience && ticksLeft < agenda.ticksLeft / 3;

/** Whether neither a wall nor smoke is between two places. */
export const isInSight = ({ chart, frame }: Situation, from: Spot, to: Spot): boolean =>
  chart.isClear(from, to) && !frame.isBehindSmoke(from.x, from.y, to.x, to.y);

export const cloudsOf = ({ clouds }: Catalog, { effects }: GrenadeSpec): CloudSpec[] =>
  effects.flatMap((effect) => ('cloud' in effect && clouds.byKind.get(effect.cloud)) || []);

/** A grenade's outlook is the squad's, so a cloud that spares the squad is judged by what is in it. */
export const harmsOthers = (catalog: Catalog, spec: GrenadeSpec): boolean =>
  spec.outlook.harmsSquad ||
  cloudsOf(catalog, spec).some(({ inside }) => outlookOf(inside, { statuses: catalog.statuses.byKind }).harmsSquad);

/** The ticks of harm that water would spare the survivor. */
export const ticksToWashOff = ({ frame, me }: Situation): number =>
  Math.max(
    0,
    ...statusesShown(frame.catalog, me).map(({ spec, ticksLeft }) =>
      spec.washesOff && isHarmful(spec) ? ticksLeft : 0,
    ),
  );
