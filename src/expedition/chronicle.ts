import { FAR, type LessonId } from '../content/expedition/beasts.ts';
import { INJURY_IDS, type InjuryId, injuryNamed } from '../content/expedition/injuries.ts';
import { PARTS, type Part, ZONE_OF_PART, type Zone } from '../content/vocabulary.ts';
import { length } from '../sim/core/math.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';

type Hit = Extract<GameEvent, { type: 'hit' }>;

/** What happened to one unit that outlasts the mission. */
export type Entry = { readonly tick: number; readonly unit: string } & (
  | { readonly type: 'injury'; readonly injury: InjuryId }
  | { readonly type: 'struck'; readonly part: Part }
  | { readonly type: 'down'; readonly by: string | null }
  | { readonly type: 'harm'; readonly way: LessonId; readonly hpLost: number }
);

/** The torso is two parts, and the hit's roll tells which. */
function partOf(zone: Zone, { roll }: Hit): Part {
  const parts = PARTS.filter((part) => ZONE_OF_PART[part] === zone);
  return parts[(roll ?? 0) % parts.length];
}

/** The lightest on a part, or with `isSevere` the next. */
export const injuryOn = (part: Part, isSevere: boolean): InjuryId =>
  INJURY_IDS.filter((id) => injuryNamed(id).part === part)[Number(isSevere)];

function wayOf(hit: Hit, frame: Frame): LessonId {
  const [attacker, monster] = [frame.unit(hit.by ?? ''), frame.unit(hit.unit)];
  if (hit.source === 'blast' || hit.source === 'shard') return 'blasts';
  if (attacker?.side !== 'squad' || !monster) return 'gas';
  if (hit.called) return 'openings';
  return length(attacker.x - monster.x, attacker.y - monster.y) > FAR ? 'far' : 'near';
}

function entriesOf(event: GameEvent, frame: Frame): Entry[] {
  if (!('unit' in event)) return [];
  const about = { tick: event.tick, unit: event.unit };
  if (event.type === 'down') return [{ ...about, type: 'down', by: event.by }];
  const isSurvivor = frame.squad.includes(event.unit);
  if (event.type === 'maul' && isSurvivor) {
    const injuries = INJURY_IDS.filter((id) => event.injuries?.includes(injuryNamed(id).name));
    return [
      ...event.hits.map(({ part }): Entry => ({ ...about, type: 'struck', part })),
      ...injuries.map((injury): Entry => ({ ...about, type: 'injury', injury })),
    ];
  }
  if (event.type === 'hit' && isSurvivor && event.location !== 'weapon') {
    const part = partOf(event.location, event);
    const struck: Entry = { ...about, type: 'struck', part };
    return event.wound === 'severe' ? [struck, { ...about, type: 'injury', injury: injuryOn(part, true) }] : [struck];
  }
  if ((event.type !== 'hit' && event.type !== 'hurt') || !frame.unit(event.unit)?.monster) return [];
  const way = event.type === 'hit' ? wayOf(event, frame) : event.kind === 'burning' ? 'fire' : 'gas';
  return [{ ...about, type: 'harm', way, hpLost: event.hpLost }];
}

/** Follows a mission's events, for what its last frame cannot tell: who was injured where, and how a monster was hurt. */
export class Chronicle {
  readonly entries: Entry[] = [];

  /** Call after each tick. A run that has gone back in time forgets what came later. */
  notice(events: readonly GameEvent[], frame: Frame): void {
    while ((this.entries.at(-1)?.tick ?? -1) >= frame.tick - 1) this.entries.pop();
    for (const event of events) this.entries.push(...entriesOf(event, frame));
  }
}
