// Faults in a level's own kinds, and in stats that name kinds.

import { BUILT_IN, NEWER_KINDS } from '../../content/builtIn.ts';
import { type Catalog, MOST_KINDS } from '../../content/catalog.ts';
import { FACTIONS } from '../../content/factions.ts';
import { CONTENT_GROUPS, type ContentGroup, ENTITY_GROUPS } from '../../content/fields.ts';
import { EXIT, SUPPLIES } from '../../content/grenades.ts';
import type { UnitStats } from '../../content/schema.ts';
import { statsIn } from '../actions.ts';
import { grouped, LIMITS } from '../limits.ts';
import { keyPlace } from '../text/json.ts';
import { quote } from '../text/words.ts';
import { type CheckedLevel, labelOf } from './checkedLevel.ts';

/** A fault in a group that the first release did not know is only a warning; see `added`. */
const severityIn = (group: ContentGroup) => (['items', 'statuses', 'clouds'].includes(group) ? 'warning' : 'error');

function checkNamesAreFree({ file, report }: CheckedLevel): void {
  const owners = new Map<string, string>([[EXIT, 'exit'], ...SUPPLIES.map((kind) => [kind, 'pickups'] as const)]);
  for (const group of ENTITY_GROUPS)
    for (const kind of Object.keys(BUILT_IN[group])) if (!NEWER_KINDS.has(kind)) owners.set(kind, group);
  for (const group of ENTITY_GROUPS) {
    const kinds = file.content?.[group] ?? {};
    for (const kind of Object.keys(kinds)) {
      const owner = owners.get(kind) ?? group;
      owners.set(kind, owner);
      const message = `${quote(kind)} already names ${owner === 'exit' ? 'the exit' : `one of the ${owner}`}; rename it`;
      if (owner !== group) report.add(severityIn(group), keyPlace(report.placeOf(kinds), kind), message);
    }
  }
}

function checkReplacements({ file, report }: CheckedLevel): void {
  for (const group of ['weapons', 'grenades', 'units'] as const)
    for (const [kind, entry] of Object.entries(file.content?.[group] ?? {})) {
      if (!NEWER_KINDS.has(kind) || !Object.hasOwn(BUILT_IN[group], kind) || entry.extends !== undefined) continue;
      const message = `this replaces the game's own ${quote(kind)}; to change that one, add "extends": ${quote(kind)}`;
      report.warn(report.placeOf(entry), message);
    }
}

function checkNumbers({ file, catalog, report }: CheckedLevel): void {
  const { statuses, clouds } = file.content ?? {};
  const groups = [
    ['statuses', statuses, BUILT_IN.statuses],
    ['clouds', clouds, BUILT_IN.clouds],
    ['factions', file.factions, FACTIONS],
  ] as const;
  for (const [group, own = {}, builtIn] of groups) {
    const lost = Object.keys(own).find((kind) => !catalog[group].byKind.has(kind));
    if (lost === undefined) continue;
    const most = MOST_KINDS[group] - Object.keys(builtIn).length;
    const message = `a level can add ${most} ${group} at most, so ${quote(lost)} and any after it are left out`;
    report.warn(keyPlace(report.placeOf(own), lost), message);
  }
}

const LONGEST_LOOP_SHOWN = 8;

const showLoop = (loop: readonly string[]) =>
  [
    ...loop.slice(0, LONGEST_LOOP_SHOWN).map(quote),
    ...(loop.length > LONGEST_LOOP_SHOWN ? ['…'] : []),
    quote(loop[0]),
  ].join(' → ');

function checkExtends({ file, report }: CheckedLevel): void {
  for (const group of CONTENT_GROUPS) {
    const entries = new Map<string, { extends?: string }>(Object.entries(file.content?.[group] ?? {}));
    const visited = new Set<string>();
    for (const start of entries.keys()) {
      const chain: string[] = [];
      let kind: string | undefined = start;
      for (; kind !== undefined && !visited.has(kind); kind = entries.get(kind)?.extends) {
        visited.add(kind);
        chain.push(kind);
      }
      const loop = kind !== undefined && chain.includes(kind) ? chain.slice(chain.indexOf(kind)) : [];
      // One of the game's own kinds that extends itself only changes that kind.
      if (loop.length === 0 || (loop.length === 1 && Object.hasOwn(BUILT_IN[group], loop[0]))) continue;
      const message = `"extends" goes in a loop (${showLoop(loop)}); make one of them extend another kind`;
      report.add(severityIn(group), report.placeOf(entries.get(loop[0]) ?? {}, 'extends'), message);
    }
  }
}

export function loadoutFaults(stats: UnitStats, catalog: Catalog): { key: string; message: string }[] {
  const [sidearm, melee] = [stats.sidearm, stats.melee].map((kind) => catalog.weapons.byKind.get(kind ?? ''));
  const faults = [];
  if (sidearm && (sidearm.type !== 'gun' || sidearm.hands > 1)) {
    faults.push({
      key: 'sidearm',
      message: `a sidearm is a one-handed gun, like "pistol", not ${quote(sidearm.kind)}`,
    });
  }
  if (melee && melee.type !== 'melee') {
    faults.push({
      key: 'melee',
      message: `"melee" is a weapon to strike with, like "knife", not ${quote(melee.kind)}`,
    });
  }
  return faults;
}

const hatchingsOf = ({ deck = [], hurtDeck = [] }: UnitStats) =>
  [...deck, ...hurtDeck].flatMap(({ spawn }) => spawn ?? []);

/** A brood is capped for each monster, so broods of broods multiply. */
function checkBroods({ file, catalog, placed, spawned, report }: CheckedLevel): void {
  const sizes = new Map<string, number>();
  const broodSize = (stats: UnitStats) =>
    Math.max(0, ...hatchingsOf(stats).map(({ kind, max }) => max * (1 + (sizes.get(kind) ?? 0))));
  const waitingFor = new Map<string, Set<string>>();
  const parents = new Map<string, string[]>(catalog.units.list.map(({ kind }) => [kind, []]));
  for (const unit of catalog.units.list) {
    const young = new Set(hatchingsOf(unit).flatMap(({ kind }) => (parents.has(kind) ? kind : [])));
    waitingFor.set(unit.kind, young);
    for (const kind of young) parents.get(kind)?.push(unit.kind);
  }
  // Sizes are settled from the childless kinds upward. Whatever is never settled leads into a loop.
  const ready = catalog.units.list.filter(({ kind }) => waitingFor.get(kind)?.size === 0).map(({ kind }) => kind);
  for (const kind of ready) {
    sizes.set(kind, broodSize(catalog.units.byKind.get(kind) ?? {}));
    for (const parent of parents.get(kind) ?? []) {
      const young = waitingFor.get(parent);
      if (young?.delete(kind) && young.size === 0) ready.push(parent);
    }
  }
  const tooMany = `could fill the level past the limit of ${grouped(LIMITS.entities)} entities; lower "max"`;
  for (const [kind, entry] of Object.entries(file.content?.units ?? {})) {
    const [endless] = waitingFor.get(kind) ?? [];
    if (endless !== undefined) {
      const message = `the cards of ${quote(kind)} spawn ${quote(endless)}, whose cards spawn more without end; spawn a kind that spawns nothing`;
      report.error(report.placeOf(entry), message);
    } else if ((sizes.get(kind) ?? 0) > LIMITS.entities) {
      report.error(report.placeOf(entry), `what the cards of ${quote(kind)} spawn ${tooMany}`);
    }
  }
  for (const entity of [...placed, ...spawned]) {
    if (!(entity.deck || entity.hurtDeck) || broodSize(entity) <= LIMITS.entities) continue;
    report.error(report.placeOf(entity), `what the cards of ${labelOf(entity)} spawn ${tooMany}`, entity.at);
  }
}

export function checkKinds(scene: CheckedLevel): void {
  checkNamesAreFree(scene);
  checkExtends(scene);
  checkBroods(scene);
  checkReplacements(scene);
  checkNumbers(scene);
  const { file, catalog, report } = scene;
  for (const stats of statsIn(file)) {
    for (const { key, message } of loadoutFaults(stats, catalog)) report.error(report.placeOf(stats, key), message);
  }
}
