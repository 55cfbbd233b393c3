// What each kind of trigger action may do to a level. The level's checks and the mission's objectives both go by this,
// and `sim/mission/actions.ts` has what it then does.
import type { Point } from '../content/vocabulary.ts';
import type { Action, EntityData } from './schema.ts';

export type ActionKind = Exclude<Action extends infer Each ? (Each extends object ? keyof Each : never) : never, 'at'>;
export type ActionOf<Kind extends ActionKind> = Extract<Action, Record<Kind, unknown>>;

interface Outlook {
  readonly spawns?: EntityData;
  readonly opens?: Point;
}

const OUTLOOKS: { readonly [Kind in ActionKind]: (action: ActionOf<Kind>) => Outlook } = {
  explode: () => ({}),
  spawn: ({ spawn }) => ({ spawns: spawn }),
  open: ({ open }) => ({ opens: open }),
  message: () => ({}),
  checkpoint: () => ({}),
};

const KINDS = Object.keys(OUTLOOKS) as ActionKind[];

export function kindOf(action: Action): ActionKind {
  const kind = KINDS.find((candidate) => candidate in action);
  if (!kind) throw new Error(`unknown action ${JSON.stringify(action)}`);
  return kind;
}

const outlookOf = (action: Action) => (OUTLOOKS[kindOf(action)] as (action: Action) => Outlook)(action);

export const spawnedBy = (actions: readonly Action[]): EntityData[] =>
  actions.flatMap((action) => outlookOf(action).spawns ?? []);

export const placesOpenedBy = (actions: readonly Action[]): Point[] =>
  actions.map((action) => outlookOf(action).opens).filter((place) => place !== undefined);
