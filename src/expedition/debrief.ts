// What a stop leaves behind: the dead, the injured, the loot, and whatever got away.
import { FLIGHT, LESSONS, type LessonId } from '../content/expedition/beasts.ts';
import { GEAR } from '../content/expedition/gear.ts';
import { type InjuryId, injuryNamed } from '../content/expedition/injuries.ts';
import { CAMP } from '../content/expedition/rules.ts';
import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../sim/frame/frame.ts';
import { type Entry, injuryOn } from './chronicle.ts';
import { beastAt, QUARRY, STALKER, trophiesOn } from './deploy.ts';
import { changed, type Expedition, going, living, type News, type Stop, type Survivor, type Visit } from './state.ts';
import { byZone, fullKitOf, idOf, kindOf, perksOf, severeInjuriesOf, sumOf, unitOf } from './survivors.ts';

const good = (text: string, who?: Survivor): News => ({ who: who?.name, isGood: true, text });
const bad = (text: string, who?: Survivor): News => ({ who: who?.name, isGood: false, text });

/** A part holds one injury. A second there makes it severe, and a severe one stays as it is. */
function injure(survivor: Survivor, injury: InjuryId): void {
  const { part, leaves } = injuryNamed(injury);
  const index = survivor.injuries.findIndex((other) => injuryNamed(other).part === part);
  if (index < 0) survivor.injuries.push(injury);
  else if (!injuryNamed(survivor.injuries[index]).leaves)
    survivor.injuries[index] = leaves ? injury : injuryOn(part, true);
}

/** Going down injures the part that was struck last, unless that blow has already. */
function injuriesOf(survivor: Survivor, entries: readonly Entry[]): InjuryId[] {
  const own = entries.filter(({ unit }) => unit === idOf(survivor));
  return own.flatMap((entry, index) => {
    if (entry.type === 'injury') return entry.injury;
    if (entry.type !== 'down' || own[index - 1]?.type === 'injury') return [];
    const last = own.slice(0, index).findLast((earlier) => earlier.type === 'struck');
    return injuryOn(last?.part ?? 'body', false);
  });
}

function die(survivor: Survivor, how: string): News[] {
  survivor.alive = survivor.goes = false;
  return [bad(how, survivor), ...survivor.gear.map((piece) => bad(`Gear lost: ${GEAR[piece].name}`))];
}

function takeInjuries(survivor: Survivor, fresh: readonly InjuryId[]): News[] {
  const before = [...survivor.injuries];
  for (const injury of fresh) injure(survivor, injury);
  return survivor.injuries
    .filter((id) => !before.includes(id))
    .map((id) => bad(`Injured (${injuryNamed(id).name.toLowerCase()})`, survivor));
}

/** Armor that a monster tore off is gone, and the rest wears by what it stopped. */
function takeStock(survivor: Survivor, unit: UnitDetail): void {
  const [full, { armor }] = [fullKitOf(survivor).armor, unitOf(survivor)];
  const lost = byZone((zone) =>
    Math.max(armor[zone] - unit.armor[zone], Math.floor(unit.absorbed[zone] / CAMP.damagePerWear)),
  );
  survivor.wear = byZone((zone) => Math.min(full[zone], Math.round(survivor.wear[zone] + lost[zone])));
  survivor.medkits = unit.medkits;
  survivor.grenades = Object.fromEntries(unit.grenades.map(({ spec, count }) => [spec.kind, count]));
}

function deathOf(survivor: Survivor, entries: readonly Entry[], frame: Frame): string {
  const fall = entries.findLast((entry) => entry.type === 'down' && entry.unit === idOf(survivor));
  const killer = fall?.type === 'down' ? frame.unit(fall.by ?? '') : undefined;
  if (!killer) return 'Died';
  return killer.side === 'squad'
    ? 'Killed by the squad’s own fire'
    : `Killed by the ${killer.name.charAt(0).toLowerCase()}${killer.name.slice(1)}`;
}

/** When a mission is cut short with someone standing, the fallen are carried out. Otherwise they are left. */
export function leavesTheFallen(frame: Frame): boolean {
  const isWipedOut = frame.squad.every((id) => frame.unit(id)?.down);
  return isWipedOut || frame.outcome === 'running' || (frame.outcome === 'won' && !frame.winText);
}

function settleSurvivor(survivor: Survivor, frame: Frame, entries: readonly Entry[]): News[] {
  const unit = frame.detail(idOf(survivor)) as UnitDetail;
  const isKill = (entry: Entry) =>
    entry.type === 'down' && entry.by === unit.id && frame.unit(entry.unit)?.side === 'enemy';
  survivor.kills += entries.filter(isKill).length;
  takeStock(survivor, unit);
  const [untreated] = severeInjuriesOf(survivor);
  const injuries = takeInjuries(survivor, injuriesOf(survivor, entries));
  if (unit.down && leavesTheFallen(frame)) return die(survivor, deathOf(survivor, entries, frame));
  if (untreated && entries.some((entry) => entry.type === 'down' && entry.unit === unit.id))
    return die(survivor, `Went down with an untreated injury, and died of it (${untreated.name.toLowerCase()})`);
  if (frame.outcome === 'won') survivor.wins++;
  return injuries;
}

/** The way that cost it the most HP, among those that it has yet to learn from. */
function lessonFrom(entries: readonly Entry[], monster: string, known: readonly LessonId[]): LessonId[] {
  const harm = (way: LessonId) =>
    sumOf(entries, (entry) =>
      entry.type === 'harm' && entry.unit === monster && entry.way === way ? entry.hpLost : 0,
    );
  const open = (Object.keys(LESSONS) as LessonId[]).filter((way) => !known.includes(way));
  return open.toSorted((a, b) => harm(b) - harm(a)).slice(0, 1);
}

function settleMonsters(expedition: Expedition, stop: Stop, frame: Frame, entries: readonly Entry[]): News[] {
  const returned = beastAt(expedition, stop);
  expedition.beasts = expedition.beasts.filter((beast) => beast !== returned);
  return [QUARRY, STALKER].flatMap((id) => {
    const monster = frame.detail(id);
    if (!monster) return [];
    const before = id === STALKER ? returned : undefined;
    const name = monster.name.toLowerCase();
    const broken = trophiesOn(monster.kind, before?.wounds).filter(({ zone }) => monster.broken.includes(zone));
    const trophies = frame.outcome === 'won' ? broken : [];
    expedition.stash.push(...trophies.map(({ gear }) => gear));
    const loot = trophies.map(({ part, gear }) => good(`New gear: ${GEAR[gear].name}, from its ${part.toLowerCase()}`));
    if (monster.down) return [good(`The ${name} is dead`), ...loot];
    const learned = lessonFrom(entries, id, before?.lessons ?? []);
    const lessons = [...(before?.lessons ?? []), ...learned];
    expedition.beasts.push({
      kind: monster.kind,
      wounds: [...monster.wounds],
      lessons,
      backAt: stop.step + FLIGHT.stopsAway,
    });
    const cards = learned.map(
      (way) => ` From ${LESSONS[way].from} it has learned a new card, ${LESSONS[way].card.name}`,
    );
    return [
      bad(`The ${name} got away${stop.kind === 'finale' ? '' : `, and will be back.${cards.join('')}`}`),
      ...loot,
    ];
  });
}

function collectReward(
  expedition: Expedition,
  { supplies, gear, recruit }: Stop,
  finders: readonly Survivor[],
): News[] {
  const found = supplies + sumOf(finders.flatMap(perksOf), (perk) => perk.supplies);
  expedition.supplies += found;
  if (gear) expedition.stash.push(gear);
  if (recruit) expedition.roster.push(recruit);
  return [
    ...(supplies > 0 ? [good(`Found ${found} ${found === 1 ? 'supply' : 'supplies'}`)] : []),
    ...(gear ? [good(`New gear: ${GEAR[gear].name}`)] : []),
    ...(recruit ? [good(`Rescued, and joins as a ${roleName(recruit).toLowerCase()}`, recruit)] : []),
  ];
}

export const roleName = ({ role }: Survivor): string => (role === 'player' ? 'Fighter' : kindOf(role).name);

/** Rest heals light injuries. */
function rest(survivor: Survivor): News[] {
  const healed = survivor.injuries.filter((id) => !injuryNamed(id).leaves);
  survivor.injuries = survivor.injuries.filter((id) => !healed.includes(id));
  return healed.map((id) => good(`Healed by rest: ${injuryNamed(id).name}`, survivor));
}

function moveOn(expedition: Expedition, visit: Visit): void {
  expedition.visits.push(visit);
  expedition.underWay = null;
  for (const survivor of living(expedition)) survivor.goes ||= going(expedition).length < CAMP.squadSize;
  if (expedition.route[visit.stop].kind === 'finale') expedition.outcome = visit.result === 'won' ? 'won' : 'lost';
  else if (living(expedition).length === 0) expedition.outcome = 'lost';
}

/** A camp is over at once. Any other stop is then under way, until its `debrief`. */
export const goTo = (before: Expedition, index: number): Expedition =>
  changed(before, (expedition) => {
    const stop = expedition.route[index];
    expedition.underWay = index;
    if (stop.kind !== 'camp') return;
    const news = [
      ...living(expedition).flatMap(rest),
      good('All armor is mended'),
      ...collectReward(expedition, stop, []),
    ];
    for (const survivor of living(expedition)) survivor.wear = byZone(() => 0);
    moveOn(expedition, {
      stop: index,
      result: 'rested',
      seconds: 0,
      enemiesDown: 0,
      byInfighting: 0,
      monstersKilled: 0,
      news,
    });
  });

function resultOf({ outcome, winText }: Frame): Visit['result'] {
  if (outcome === 'running') return 'pulled out';
  return outcome === 'won' && winText ? 'got away' : outcome;
}

/** Ends the mission that is under way. If its frame is still running, the squad has pulled out. */
export const debrief = (before: Expedition, frame: Frame, entries: readonly Entry[]): Expedition =>
  changed(before, (expedition) => {
    const index = expedition.underWay;
    if (index === null) return;
    const [stop, result] = [expedition.route[index], resultOf(frame)];
    const stayed = living(expedition).filter(({ goes }) => !goes);
    const news = [
      ...going(expedition).flatMap((survivor) => settleSurvivor(survivor, frame, entries)),
      ...settleMonsters(expedition, stop, frame, entries),
      ...(result === 'won' ? collectReward(expedition, stop, going(expedition)) : []),
      ...stayed.flatMap(rest),
    ];
    moveOn(expedition, {
      ...{ stop: index, result, news, seconds: Math.round(frame.tick / TICKS_PER_SECOND) },
      ...{ enemiesDown: frame.tally.enemiesDown, byInfighting: frame.tally.byInfighting },
      monstersKilled: [QUARRY, STALKER].filter((id) => frame.unit(id)?.down).length,
    });
  });

export const giveUp = (expedition: Expedition): Expedition => ({ ...expedition, outcome: 'lost', underWay: null });
