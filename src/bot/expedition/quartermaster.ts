// The bot in camp. It weighs each choice by what the squad would then be worth.
import type { Perk } from '../../content/expedition/perk.ts';
import { CAMP } from '../../content/expedition/rules.ts';
import { ZONES } from '../../content/vocabulary.ts';
import { buy, equip, learn, purchasesFor, send, traitsOnOffer, wornInPlaceOf } from '../../expedition/camp.ts';
import { beastAt } from '../../expedition/deploy.ts';
import { choicesOf } from '../../expedition/route.ts';
import { type Expedition, going, living, type Survivor } from '../../expedition/state.ts';
import { perksOf, severeInjuriesOf, sumOf, unitOf } from '../../expedition/survivors.ts';
import { shuffled } from '../../generate/chance.ts';
import type { Dice } from '../../sim/core/dice.ts';
import { best } from '../geometry.ts';

/** What one of each is worth, in HP. */
const WORTH = {
  armor: 4,
  skill: 0.4,
  perception: 0.2,
  evasion: 10,
  move: 25,
  medkit: 12,
  /** For the whole squad, whoever carries it. */
  gas: 140,
  grenade: 9,
  effect: 20,
  /** It could kill. */
  severeInjury: -220,
};
/** A purchase that gains less than this for each supply is not made, unless the next mission is the last. */
const LEAST_GAIN = 6;
/** What a stop is worth, in supplies. */
const APPEAL = { gear: 4, recruit: 4, missingHand: 8, danger: -3, beast: -3, lightInjury: 2 };

const hasEffects = ({ reflexes, gas, weapon, sidearm, supplies }: Perk) =>
  Boolean(reflexes || gas || weapon || sidearm || supplies);

/** Each further one of a kind is worth less. */
const stocked = (count: number) => 2 * Math.sqrt(count + 1);

function worthOf(survivor: Survivor): number {
  const { hp, armor, skill, perception, evasion, move, medkits, grenades } = unitOf(survivor);
  return (
    hp +
    WORTH.armor * sumOf(ZONES, (zone) => armor[zone]) +
    WORTH.skill * skill +
    WORTH.perception * perception +
    WORTH.evasion * evasion +
    WORTH.move * move +
    WORTH.medkit * stocked(medkits) +
    sumOf(Object.entries(grenades), ([kind, count]) => (kind === 'gas' ? 0 : WORTH.grenade * stocked(count))) +
    WORTH.effect * perksOf(survivor).filter(hasEffects).length +
    WORTH.severeInjury * severeInjuriesOf(survivor).length
  );
}

function squadWorth(expedition: Expedition): number {
  const squad = going(expedition);
  return sumOf(squad, worthOf) + WORTH.gas * stocked(sumOf(squad, ({ grenades }) => grenades.gas ?? 0));
}

const isBeforeFinale = (now: Expedition) => choicesOf(now).some((index) => now.route[index].kind === 'finale');

/** Picks one of some ways that the expedition could be, or none. */
type Chooser = (now: Expedition, options: readonly Expedition[]) => Expedition | undefined;

interface Habits {
  sends(expedition: Expedition): Survivor[];
  picks: Chooser;
}

const THOUGHTFUL: Habits = {
  sends: (expedition) => living(expedition).toSorted((a, b) => worthOf(b) - worthOf(a)),
  picks(now, options) {
    const gain = (option: Expedition) =>
      (squadWorth(option) - squadWorth(now)) / Math.max(1, now.supplies - option.supplies);
    const isLast = isBeforeFinale(now);
    return best(
      options.filter((option) => option.supplies === now.supplies || isLast || gain(option) >= LEAST_GAIN),
      gain,
    );
  },
};

const atRandom = (dice: Dice): Habits => ({
  sends: (expedition) => shuffled(dice, living(expedition)),
  picks: (_, options) => dice.pick(options),
});

const traitOptions = (now: Expedition) =>
  living(now).flatMap((survivor) => traitsOnOffer(now, survivor).map((trait) => learn(now, survivor.name, trait)));

const gearOptions = (now: Expedition) =>
  now.stash.flatMap((piece) =>
    living(now).flatMap((survivor) => (wornInPlaceOf(survivor, piece) ? [] : equip(now, survivor.name, piece))),
  );

const purchaseOptions = (now: Expedition) =>
  living(now)
    .flatMap(purchasesFor)
    .flatMap((purchase) => (purchase.cost > now.supplies ? [] : buy(now, purchase)));

const sendFrom = (now: Expedition, survivors: readonly Survivor[]) =>
  send(
    now,
    survivors.slice(0, CAMP.squadSize).map(({ name }) => name),
  );

/** Whoever could not be treated stays behind, if the others can do without. */
function withoutTheDoomed(now: Expedition): Expedition {
  const sound = going(now).filter((survivor) => severeInjuriesOf(survivor).length === 0);
  return isBeforeFinale(now) || sound.length < CAMP.squadSize - 1 ? now : sendFrom(now, sound);
}

/** Picks who goes, learns traits, hands out gear and spends supplies. With `dice`, it does all of that at random. */
export function makeCamp(before: Expedition, dice?: Dice): Expedition {
  const { sends, picks } = dice ? atRandom(dice) : THOUGHTFUL;
  let now = sendFrom(before, sends(before));
  for (const optionsOf of [traitOptions, gearOptions, purchaseOptions])
    for (let next = picks(now, optionsOf(now)); next; next = picks(now, optionsOf(now))) now = next;
  return dice ? now : withoutTheDoomed(now);
}

export function chooseStop(expedition: Expedition): number {
  const hands = living(expedition);
  const appeal = (index: number) => {
    const stop = expedition.route[index];
    if (stop.kind === 'camp')
      return stop.supplies + APPEAL.danger + APPEAL.lightInjury * sumOf(hands, ({ injuries }) => injuries.length);
    return (
      stop.supplies +
      APPEAL.danger * (stop.danger - 1) +
      (stop.gear ? APPEAL.gear : 0) +
      (stop.recruit ? (hands.length < CAMP.squadSize ? APPEAL.missingHand : APPEAL.recruit) : 0) +
      (beastAt(expedition, stop) ? APPEAL.beast : 0)
    );
  };
  return best(choicesOf(expedition), appeal) as number;
}
