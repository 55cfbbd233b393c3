// What brought each survivor or charge down, for the results. Once the run is over, nothing needs hiding.
import { SEVERITIES, type Severity, ZONE_OF_PART } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { nameOfCause } from '../names.ts';
import { chargesOf } from '../objectives.ts';
import { chargesIn } from './friends.ts';

const MAX_BLOWS = 4;
const CHANGES_BODY = new Set<GameEvent['type']>(['hit', 'hurt', 'wound', 'maul', 'bleed', 'heal', 'down', 'revive']);

export interface Blow {
  /** Such as `Rifleman's Rifle`. */
  readonly cause: string;
  /** The zones or parts that it struck. */
  readonly places: readonly string[];
  readonly count: number;
  readonly hpLost: number;
}

export interface Fall {
  readonly cause: string;
  /** Oldest first, with a run of the same cause as one. */
  readonly blows: readonly Blow[];
}

interface Bleeding {
  readonly severity: Severity;
  /** Null for a wound that the survivor started with. */
  readonly cause: string | null;
}

interface History {
  blows: Blow[];
  bleeding: Bleeding[];
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const nameOf = (frame: Frame, id: string | null) => (id === null ? undefined : frame.unit(id)?.name);
const owned = (owner: string | undefined, thing: string) => (owner ? `${owner}'s ${thing}` : thing);

function causeOfHit({ unit, by, source, weapon }: EventOf<'hit'>, frame: Frame): string {
  const attacker = nameOf(frame, by);
  if (source === 'bullet' || source === 'melee')
    return owned(attacker, frame.catalog.weapons.byKind.get(weapon)?.name ?? 'weapon');
  const charge = frame.catalog.grenades.byKind.get(weapon);
  const effect = `${charge?.name ?? 'Grenade'} ${source === 'blast' ? 'blast' : 'shrapnel'}`;
  if (charge?.look === 'barrel' && attacker) return `${effect}, set off by ${attacker}`;
  return owned(attacker, by === unit ? `own ${effect}` : effect);
}

function causeOfEffect(event: EventOf<'hurt' | 'wound'>, frame: Frame): string {
  const name = nameOfCause(frame, event) ?? 'a hazard';
  const isWielded = event.source === 'weapon' || event.source === 'card' || event.source === 'grenade';
  return isWielded ? owned(nameOf(frame, event.by), event.by === event.unit ? `own ${name}` : name) : name;
}

function causeOfBleeding({ bleeding }: History): string {
  const [worst] = bleeding.toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  return worst?.cause ? `bleeding from ${worst.cause}` : 'bleeding from an old wound';
}

function addBlow(history: History, cause: string, places: readonly string[], hpLost: number): void {
  if (hpLost <= 0) return;
  const before = history.blows.at(-1)?.cause === cause ? history.blows.pop() : undefined;
  const blow = {
    cause,
    places: [...new Set([...(before?.places ?? []), ...places])],
    count: (before?.count ?? 0) + 1,
    hpLost: (before?.hpLost ?? 0) + hpLost,
  };
  history.blows = [...history.blows, blow].slice(-MAX_BLOWS);
}

/** Matches the torso's wounds with those known. A new one has `cause`, and one that was bound keeps its own. */
function followBleeding(known: readonly Bleeding[], now: readonly Severity[], cause: string | undefined): Bleeding[] {
  const gone = [...known];
  const kept = now.map((severity) => {
    const index = gone.findIndex((wound) => wound.severity === severity);
    return index < 0 ? undefined : gone.splice(index, 1)[0];
  });
  return now.map((severity, index) => kept[index] ?? { severity, cause: cause ?? gone.at(0)?.cause ?? null });
}

export class Falls {
  /** The survivors and charges who are down, in the order that they fell. */
  fallen = new Map<string, Fall>();
  /** The survivor who fell in the latest tick, if any did. */
  #justFell: string | undefined;
  #histories = new Map<string, History>();
  #cards = new Map<string, string>();

  copy(): Falls {
    const copy = new Falls();
    copy.fallen = new Map(this.fallen);
    copy.#histories = structuredClone(this.#histories);
    copy.#cards = new Map(this.#cards);
    copy.#justFell = this.#justFell;
    return copy;
  }

  /** The id of whoever lost the mission by falling. An earlier fall is not to blame for a timer or a script. */
  culprit(frame: Frame): string | undefined {
    if (frame.outcome !== 'lost') return undefined;
    const failure = frame.objectives().find(({ failed, objective }) => failed && !objective.optional);
    return failure ? chargesOf(failure.objective).find((id) => this.fallen.has(id)) : this.#justFell;
  }

  notice(events: readonly GameEvent[], frame: Frame): void {
    if (this.#histories.size === 0)
      for (const id of [...frame.squad, ...chargesIn(frame.level)]) this.#catchUp(id, frame);
    this.#justFell = undefined;
    /** Those that this tick changed, each with what struck its torso. */
    const changed = new Map<string, string | undefined>();
    for (const event of events) {
      if (event.type === 'card') this.#cards.set(event.unit, event.card);
      if (!('unit' in event)) continue;
      if (event.type === 'spawn' && frame.unit(event.unit)?.side === 'squad') this.#catchUp(event.unit, frame);
      const history = this.#histories.get(event.unit);
      if (history && CHANGES_BODY.has(event.type))
        changed.set(event.unit, this.#record(event, history, frame) ?? changed.get(event.unit));
    }
    for (const [id, cause] of changed) this.#catchUp(id, frame, cause);
  }

  /** Returns the cause of a blow that may have started a bleeding. */
  #record(event: GameEvent, history: History, frame: Frame): string | undefined {
    switch (event.type) {
      case 'hit': {
        const cause = causeOfHit(event, frame);
        addBlow(history, cause, [event.location], event.hpLost);
        return event.location === 'torso' && event.wound ? cause : undefined;
      }
      case 'hurt':
        addBlow(history, causeOfEffect(event, frame), [], event.hpLost);
        break;
      case 'wound':
        return event.zone === 'torso' ? causeOfEffect(event, frame) : undefined;
      case 'maul': {
        const cause = owned(nameOf(frame, event.by), this.#cards.get(event.by) ?? 'attack');
        const wounds = event.hits.filter(({ before, after }) => after > before);
        addBlow(
          history,
          cause,
          wounds.map(({ part }) => part),
          event.hpLost,
        );
        return wounds.some(({ part }) => ZONE_OF_PART[part] === 'torso') ? cause : undefined;
      }
      case 'bleed':
        addBlow(history, causeOfBleeding(history), [], event.hpLost);
        break;
      case 'down':
        this.fallen.set(event.unit, { cause: history.blows.at(-1)?.cause ?? 'wounds', blows: history.blows });
        if (frame.unit(event.unit)?.side === 'squad') this.#justFell = event.unit;
        break;
      case 'revive':
        this.fallen.delete(event.unit);
        history.blows = [];
    }
    return undefined;
  }

  #catchUp(id: string, frame: Frame, cause?: string): void {
    const { wounds = [] } = frame.detail(id) ?? {};
    const { blows = [], bleeding = [] } = this.#histories.get(id) ?? {};
    const torso = wounds.filter(({ zone }) => zone === 'torso').map(({ severity }) => severity);
    this.#histories.set(id, { blows, bleeding: followBleeding(bleeding, torso, cause) });
  }
}
