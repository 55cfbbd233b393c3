// What the objectives that are shown still ask for.
import type { Objective } from '../level/schema.ts';
import type { Frame, ObjectiveView } from '../sim/frame/frame.ts';

export interface Agenda {
  /** The types of objective that stand between the squad and a win. */
  readonly open: ReadonlySet<Objective['type']>;
  /** The pickups to take and the people to fetch that a win needs, and those that it does not. */
  readonly needed: ReadonlySet<string>;
  readonly optional: ReadonlySet<string>;
  /** The units to down, and those to keep alive, whatever side they are on. */
  readonly marked: ReadonlySet<string>;
  readonly charges: ReadonlySet<string>;
  /** Whether every enemy must fall. */
  readonly sparesNobody: boolean;
  /** Until the first objective runs out of time. */
  readonly ticksLeft: number;
  /** How many are shown. */
  readonly count: number;
}

const idsIn = (views: readonly ObjectiveView[], ...types: Objective['type'][]) =>
  new Set(
    views.flatMap(({ objective }) => (types.includes(objective.type) && 'ids' in objective && objective.ids) || []),
  );

export const mustFall = ({ sparesNobody, marked, optional }: Agenda, id: string): boolean =>
  sparesNobody || marked.has(id) || optional.has(id);

export function readAgenda(frame: Frame): Agenda {
  const shown = frame.objectives();
  const live = shown.filter(({ failed }) => !failed);
  const unmet = live.filter(({ met }) => !met);
  const required = unmet.filter(({ objective }) => !objective.optional);
  return {
    open: new Set(required.map(({ objective }) => objective.type)),
    needed: idsIn(required, 'collect', 'escort'),
    optional: idsIn(
      unmet.filter(({ objective }) => objective.optional),
      'collect',
      'escort',
      'eliminate',
    ),
    marked: idsIn(required, 'eliminate'),
    charges: idsIn(live, 'escort', 'protect'),
    sparesNobody:
      shown.length === 0 || required.some(({ objective }) => objective.type === 'eliminate' && !objective.ids),
    ticksLeft: Math.min(
      ...required.map(({ objective, ticksLeft }) =>
        objective.type === 'survive' ? Infinity : (ticksLeft ?? Infinity),
      ),
    ),
    count: shown.length,
  };
}
