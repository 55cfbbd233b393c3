// The log's lines about the mission itself: its doors and objectives.
import { TILE } from '../../content/tiles.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { describeObjective } from '../objectives.ts';
import { type Line, WEIGHT } from './lines.ts';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const OBJECTIVE_NEWS = {
  shown: { heading: 'New objective', tone: 'plain' },
  done: { heading: 'Objective complete', tone: 'good' },
  failed: { heading: 'Objective failed', tone: 'bad' },
} as const;

export function objectiveNews({ index, news }: EventOf<'objective'>, frame: Frame) {
  const objective = frame.level.objectives.at(index);
  if (!objective) return undefined;
  const isOffer = news === 'shown' && objective.optional;
  return { ...OBJECTIVE_NEWS[news], text: describeObjective(objective, frame) + (isOffer ? ' (optional)' : '') };
}

export function doorLine({ was, now }: EventOf<'tile'>): Line | undefined {
  if (now === TILE.lockedDoor) return { text: 'A door locks', tone: 'plain', weight: WEIGHT.squad };
  if (was !== TILE.lockedDoor) return undefined;
  return { text: now === TILE.door ? 'A door is unlocked' : 'A locked door opens', tone: 'good', weight: WEIGHT.squad };
}
