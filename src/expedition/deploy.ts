// Makes a stop into a level for the squad as it now is. The simulation knows nothing of expeditions.
import { restatUnits } from '../campaign/variant.ts';
import { FLIGHT, LESSONS } from '../content/expedition/beasts.ts';
import { GEAR, trophyOf } from '../content/expedition/gear.ts';
import { ESCALATION, STAKES, TIERS } from '../content/expedition/rules.ts';
import { ZONE_OF_PART, ZONES } from '../content/vocabulary.ts';
import { generateStop } from '../generate/stops/generateStop.ts';
import type { Unplaced } from '../generate/stops/scene.ts';
import { FORCES } from '../generate/tables.ts';
import type { Level, Trigger } from '../level/schema.ts';
import { contentFor } from './gasRecipe.ts';
import { type Beast, type Expedition, going, type Stop, type Survivor } from './state.ts';
import { idOf, kindOf, perksOf, severeInjuriesOf, unitOf } from './survivors.ts';

/** The ids of a stop's own monster, and of one that has come back. */
export const QUARRY = 'quarry';
export const STALKER = 'stalker';

/** The monster that got away and now waits at a stop. It keeps out of another's lair, but not out of the last keep. */
export const beastAt = ({ beasts }: Expedition, { kind, step }: Stop): Beast | undefined =>
  kind === 'camp' || kind === 'hunt' ? undefined : beasts.find(({ backAt }) => backAt <= step);

export const nameOfBeast = ({ kind }: Beast): string => `Scarred ${kindOf(kind).name.toLowerCase()}`;

/** What can still be broken off a monster, and made into gear. */
export const trophiesOn = (kind: string, wounds: Beast['wounds'] = []) =>
  ZONES.flatMap((zone) => {
    const [gear, part] = [trophyOf(kind, zone), kindOf(kind).parts?.[zone]];
    const isGone = wounds.some((wound) => wound.zone === zone && wound.severity === 'severe');
    return gear && part && !isGone ? { zone, part, gear } : [];
  });

function stalker(beast: Beast): Unplaced {
  const { hp, deck = [], hurtDeck = [], reactions } = kindOf(beast.kind);
  const learned = beast.lessons.flatMap((lesson) => [LESSONS[lesson].card, LESSONS[lesson].card]);
  return {
    ...{ kind: beast.kind, id: STALKER, name: nameOfBeast(beast), wounds: beast.wounds },
    ...{
      hp: Math.round(hp * FLIGHT.hpOnReturn),
      deck: [...deck, ...learned],
      hurtDeck: [...hurtDeck, ...learned],
      reactions,
    },
  };
}

/** A hunted monster that is nearly dead runs, and after a time is gone. */
const flightOf = (name: string): Trigger => ({
  when: { hpBelow: FLIGHT.below, unit: QUARRY },
  unlessDown: QUARRY,
  do: [
    { change: QUARRY, to: { deck: FLIGHT.deck } },
    { message: `The ${name} is running. Finish it, or it will be back.` },
    { reveal: 'finish' },
    { wait: FLIGHT.seconds },
    { cloud: 'smoke', on: QUARRY, radius: 2.5 },
    { win: `The ${name} got away.` },
  ],
});

/** A severe injury opens again in the field, as a severe wound. */
const fighterOf = (survivor: Survivor): Unplaced => ({
  ...unitOf(survivor),
  wounds: severeInjuriesOf(survivor).map(({ part }) => ({ zone: ZONE_OF_PART[part], severity: 'severe' })),
});

function warningOf(survivor: Survivor): Trigger {
  const warning =
    severeInjuriesOf(survivor).length > 0
      ? ' with an untreated injury, and will not live past this mission.'
      : '. Whoever is left down at the exit is dead for good.';
  return { when: { down: idOf(survivor) }, repeat: true, do: [{ message: `${survivor.name} is down${warning}` }] };
}

function asHunt(level: Level, kind: string): Level {
  const name = kindOf(kind).name.toLowerCase();
  const loot = trophiesOn(kind).map(({ zone, gear }) => `its ${zone} for the ${GEAR[gear].name.toLowerCase()}`);
  const finish = { id: 'finish', text: 'Finish it before it gets away', within: FLIGHT.seconds };
  return {
    ...level,
    briefing: `Kill the ${name}. ${level.briefing} Called shots break its parts: ${loot.join(', and ')}.`,
    objectives: [...level.objectives, { type: 'eliminate', ids: [QUARRY], optional: true, hidden: true, ...finish }],
    triggers: [...level.triggers, flightOf(name)],
  };
}

export function levelFor(expedition: Expedition, stop: Stop): Level {
  const { kind, monster, recruit, danger, step } = stop;
  if (kind === 'camp') throw new Error('a camp has no mission');
  const tier = TIERS[expedition.tier - 1];
  const along = step / Math.max(1, ...expedition.route.map((other) => other.step));
  const squad = going(expedition).map(fighterOf);
  const beast = beastAt(expedition, stop);
  const quarry = monster && {
    ...{ kind: monster, id: QUARRY, name: kindOf(monster).name },
    hp: Math.round(kindOf(monster).hp * STAKES.monsterHp[danger - 1]),
  };
  const generated = generateStop({
    ...stop,
    kind,
    squad,
    force: FORCES.find(({ name }) => name === stop.force) ?? FORCES[0],
    strength: (STAKES.strength[danger - 1] + ESCALATION.strength * along) * tier.strength,
    captive: recruit && {
      kind: 'civilian',
      id: idOf(recruit),
      name: recruit.name,
      hp: kindOf(recruit.role).hp,
      follows: true,
    },
    monsters: [quarry || [], beast ? stalker(beast) : []].flat(),
  });
  const level = restatUnits(
    {
      ...generated,
      briefing: generated.briefing + (beast ? ` The ${nameOfBeast(beast).toLowerCase()} has followed you here.` : ''),
      content: contentFor(going(expedition).flatMap(perksOf)),
      triggers: [...generated.triggers, ...going(expedition).map(warningOf)],
    },
    (unit, { tactics }) => {
      if (unit.faction === 'squad' || unit.faction === 'neutral') return {};
      if (unit.deck)
        return { accuracy: unit.accuracy + tier.monsterAccuracy + Math.round(ESCALATION.monsterAccuracy * along) };
      const pauseSeconds = Math.round(unit.tactics.pauseSeconds * (1 - ESCALATION.haste * along) * 100) / 100;
      const maskSeconds = unit.weapon === 'jaws' ? 0 : tier.maskSeconds;
      return {
        skill: unit.skill + tier.skill + Math.round(ESCALATION.skill * along),
        tactics: { ...tactics, pauseSeconds, maskSeconds },
      };
    },
  );
  return kind === 'hunt' && monster ? asHunt(level, monster) : level;
}
