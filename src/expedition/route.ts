// Draws an expedition from its seed: the squad that sets out, and the map ahead of it.
import { GEAR_IDS, gearNamed } from '../content/expedition/gear.ts';
import { CAMP, DANGERS, ROUTE, STAKES, type StopKind, TIERS } from '../content/expedition/rules.ts';
import { ROLES, SQUADS, type SquadId, type StartingSquad, SURVIVOR_NAMES } from '../content/expedition/squads.ts';
import { TRAIT_IDS } from '../content/expedition/traits.ts';
import { THEMES } from '../content/vocabulary.ts';
import { shuffled, whole } from '../generate/chance.ts';
import { FORCES, MONSTER_KINDS, NAMES } from '../generate/tables.ts';
import { Dice } from '../sim/core/dice.ts';
import type { Expedition, Stop } from './state.ts';
import { newSurvivor } from './survivors.ts';

const ORDINARY: readonly StopKind[] = ['raid', 'sabotage', 'holdout', 'feud'];
/** The route has dice of its own, so that it is the same for every tier and squad. */
const STREAM = { route: 0x1f83d9ab, squad: 0x5be0cd19 };
const MOST_SEED = 1_000_000_000;
/** The first names are kept for a starting squad of any size. */
const FIRST_RECRUIT = 8;

/** Deals its items in a random order, and shuffles them again when they run out. */
function dealer<Item>(dice: Dice, items: readonly Item[]): () => Item {
  let left: Item[] = [];
  return () => {
    if (left.length === 0) left = shuffled(dice, items);
    return left.pop() as Item;
  };
}

/** The kinds to choose from at each step. A rescue and a camp are on offer after each hunt, and a camp before the end. */
function drawKinds(dice: Dice): StopKind[][] {
  const length = whole(dice, ROUTE.stops.least, ROUTE.stops.most);
  const hunts = ROUTE.hunts.map((share) => Math.round(share * (length - 1)));
  const deal = dealer(dice, ORDINARY);
  return Array.from({ length }, (_, step): StopKind[] => {
    if (step === length - 1) return ['finale'];
    if (hunts.includes(step)) return ['hunt', 'hunt'];
    const isAfterHunt = hunts.includes(step - 1);
    const kinds = new Set<StopKind>(isAfterHunt ? ['camp', 'rescue'] : step === length - 2 ? ['camp'] : []);
    const lanes = isAfterHunt ? ROUTE.lanes.most : whole(dice, ROUTE.lanes.least, ROUTE.lanes.most);
    while (kinds.size < lanes) kinds.add(deal());
    return shuffled(dice, [...kinds]);
  });
}

/** The lanes of the next step that lie near one lane of this. Each has a way in, and each but the finale has two ways on. */
function lanesAfter(lane: number, lanes: number, nextLanes: number): number[] {
  const offset = (other: number) => Math.abs((other + 0.5) / nextLanes - (lane + 0.5) / lanes);
  return [...Array(nextLanes).keys()].filter((other) => nextLanes <= 2 || offset(other) < 0.5);
}

function drawRoute(seed: number, tier: number, names: readonly string[]): Stop[] {
  const dice = new Dice(seed ^ STREAM.route);
  const steps = drawKinds(dice);
  const themes = shuffled(dice, THEMES);
  const firsts = new Map(THEMES.map((theme) => [theme, dealer(dice, NAMES[theme][0])]));
  const [dealName, dealRole, dealTrait] = [dealer(dice, names), dealer(dice, ROLES), dealer(dice, TRAIT_IDS)];
  const dealGear = dealer(
    dice,
    GEAR_IDS.filter((id) => !gearNamed(id).from),
  );
  const dealMonster = dealer(dice, MONSTER_KINDS);
  let first = 0;
  return steps.flatMap((kinds, step) => {
    const theme = themes[Math.floor((step * ROUTE.themes) / steps.length)];
    const dealDanger = dealer(dice, step === 0 ? DANGERS.slice(0, 2) : DANGERS);
    first += kinds.length;
    return kinds.map((kind, lane): Stop => {
      const danger = kind === 'finale' ? 3 : kind === 'camp' ? 1 : dealDanger();
      const hasMonster = kind === 'hunt' || kind === 'finale';
      const recruit = kind === 'rescue' && newSurvivor(dealName(), dealRole(), dealTrait(), { goes: false });
      const gear = !hasMonster && !recruit && kind !== 'camp' && dice.chance(ROUTE.gearChance) && dealGear();
      const supplies =
        kind === 'camp' ? CAMP.restSupplies : STAKES[recruit || gear ? 'suppliesBeside' : 'supplies'][danger - 1];
      const last = { camp: 'Hollow', hunt: 'Lair', finale: 'Keep' }[kind as string] ?? dice.pick(NAMES[theme][1]);
      return {
        kind,
        name: `${firsts.get(theme)?.()} ${last}`,
        theme,
        step,
        next: lanesAfter(lane, kinds.length, steps[step + 1]?.length ?? 0).map((other) => first + other),
        danger,
        seed: dice.below(MOST_SEED),
        force: dice.pick(FORCES).name,
        supplies: kind === 'finale' ? 0 : supplies - TIERS[tier - 1].fewerSupplies,
        ...(hasMonster && { monster: dealMonster() }),
        ...(gear && { gear }),
        ...(recruit && { recruit }),
      };
    });
  });
}

export function beginExpedition(seed: number, tier = 1, squad: SquadId = 'patrol'): Expedition {
  const dice = new Dice(seed ^ STREAM.squad);
  const names = shuffled(dice, SURVIVOR_NAMES);
  const dealTrait = dealer(dice, TRAIT_IDS);
  const { members, supplies }: StartingSquad = SQUADS[squad];
  const roster = members.map(({ role, gear = [], marks = [], wins = 0 }, index) =>
    newSurvivor(names[index], role, dealTrait(), {
      gear: [...gear],
      marks: [...marks],
      wins,
      goes: index < CAMP.squadSize,
    }),
  );
  const route = drawRoute(seed, tier, names.slice(FIRST_RECRUIT));
  return {
    seed,
    tier,
    squad,
    outcome: 'running',
    route,
    visits: [],
    underWay: null,
    supplies,
    roster,
    stash: [],
    beasts: [],
  };
}

/** The places in the route that can be gone to now. */
export function choicesOf({ route, visits, underWay, outcome }: Expedition): number[] {
  if (outcome !== 'running') return [];
  if (underWay !== null) return [underWay];
  const last = visits.at(-1);
  return last ? route[last.stop].next : route.flatMap(({ step }, index) => (step === 0 ? index : []));
}
