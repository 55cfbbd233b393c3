import type { Point } from '../content/vocabulary.ts';
import type { Frame, Placed, ThingView, UnitView } from '../sim/frame/frame.ts';
import type { GoalRoutes } from './goalRoutes.ts';
import { errandsOf, landmarksOf } from './goals.ts';
import { keyTo } from './insignia.ts';

const MAX_ERRANDS = 3;

type Goal =
  | { readonly role: 'errand'; readonly goal: ThingView }
  | { readonly role: 'target' | 'charge'; readonly goal: UnitView };

export type Waypoint = Goal & {
  readonly firstStop: Point;
  /** Whether the only way there leads through a locked door. */
  readonly locked: boolean;
};

/** What gets a pointer. A goal behind a locked door brings in the key to that door, and so on. */
export function waypointsOf(
  frame: Frame,
  from: Placed,
  routes: () => GoalRoutes,
  targets: readonly UnitView[],
  charges: readonly UnitView[],
): Waypoint[] {
  const apart = charges.filter(({ follower, side }) => follower !== 'following' && side !== 'squad');
  const goals: Goal[] = [
    ...errandsOf(frame)
      .slice(0, MAX_ERRANDS)
      .map((goal) => ({ role: 'errand', goal }) as const),
    ...targets.slice(0, 1).map((goal) => ({ role: 'target', goal }) as const),
    ...apart.slice(0, 1).map((goal) => ({ role: 'charge', goal }) as const),
  ];
  if (goals.length === 0) return [];
  const ways = routes();
  ways.searchFrom([from.x, from.y]);
  const waypoints: Waypoint[] = [];
  // The list grows as keys are added.
  for (const wanted of goals) {
    const place: Point = [wanted.goal.x, wanted.goal.y];
    const lock = ways.lockBefore(place);
    waypoints.push({ ...wanted, firstStop: ways.toward(place), locked: lock !== undefined });
    const keyId = lock && keyTo(frame, lock);
    const isNew = keyId !== undefined && goals.every(({ goal }) => goal.id !== keyId);
    const key = isNew && landmarksOf(frame).find(({ id }) => id === keyId);
    if (key) goals.push({ role: 'errand', goal: key });
  }
  return waypoints;
}
