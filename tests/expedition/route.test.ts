import { expect, test } from 'vitest';
import { GEAR_IDS } from '../../src/content/expedition/gear.ts';
import { STOP_KINDS } from '../../src/content/expedition/rules.ts';
import { SQUADS } from '../../src/content/expedition/squads.ts';
import { TRAIT_IDS } from '../../src/content/expedition/traits.ts';
import { levelFor } from '../../src/expedition/deploy.ts';
import { beginExpedition, choicesOf } from '../../src/expedition/route.ts';
import { changed, expeditionSchema } from '../../src/expedition/state.ts';
import { readLevel } from '../../src/level/readLevel.ts';

const SEEDS = Array.from({ length: 60 }, (_, index) => index);

function* pathsFrom(route, index) {
  if (route[index].next.length === 0) yield [route[index]];
  for (const next of route[index].next) for (const rest of pathsFrom(route, next)) yield [route[index], ...rest];
}

test('every way through has eight to ten stops, three themes, two hunts and the finale, and every stop is on one', () => {
  for (const seed of SEEDS) {
    const expedition = beginExpedition(seed);
    const paths = choicesOf(expedition).flatMap((first) => [...pathsFrom(expedition.route, first)]);
    const shapes = paths.map((path) => {
      const themes = new Set(path.map(({ theme }) => theme)).size;
      return [path.length, themes, path.filter(({ kind }) => kind === 'hunt').length, path.at(-1).kind].join();
    });
    expect([...new Set(shapes)]).toEqual([expect.stringMatching(/^(8|9|10),3,2,finale$/)]);
    expect(new Set(paths.flat()).size).toBe(expedition.route.length);
    expect(paths.length).toBeGreaterThan(20);
  }
});

test('the seed alone makes the map, and every start can be saved', () => {
  const mapOf = ({ route }) => route.map(({ supplies, ...stop }) => stop);
  for (const squad of Object.keys(SQUADS)) {
    expect(mapOf(beginExpedition(7, 3, squad))).toEqual(mapOf(beginExpedition(7)));
    for (const seed of [0, 20261229, 999_999_999_999_999]) {
      const expedition = beginExpedition(seed, 4, squad);
      expect(expeditionSchema.parse(expedition)).toEqual(expedition);
      const names = [...expedition.roster, ...expedition.route.flatMap(({ recruit }) => recruit ?? [])].map(
        ({ name }) => name,
      );
      expect(new Set(names).size).toBe(names.length);
    }
  }
  expect(mapOf(beginExpedition(8))).not.toEqual(mapOf(beginExpedition(7)));
});

test('every stop loads without a warning, so nothing in it is out of reach, whatever the squad wears', () => {
  const kinds = new Set(['camp']);
  for (const seed of SEEDS.slice(0, 6)) {
    const expedition = changed(beginExpedition(seed, 1 + (seed % 4)), ({ roster, beasts }) => {
      roster[0].gear = GEAR_IDS.filter((_, index) => index % 3 === seed % 3);
      roster[1].traits = TRAIT_IDS;
      if (seed % 2)
        beasts.push({
          kind: 'reaper',
          wounds: [],
          lessons: ['far', 'near', 'openings', 'blasts', 'fire', 'gas'],
          backAt: 0,
        });
    });
    for (const stop of expedition.route.filter(({ kind }) => kind !== 'camp')) {
      kinds.add(stop.kind);
      expect(readLevel(JSON.stringify(levelFor(expedition, stop))).problems, `${seed} ${stop.kind}`).toEqual([]);
    }
  }
  expect(kinds).toEqual(new Set(STOP_KINDS));
});
