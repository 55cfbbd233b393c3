import { expect, test } from 'vitest';
import { playExpedition } from '../../src/bot/expedition/playExpedition.ts';
import { FLIGHT } from '../../src/content/expedition/beasts.ts';
import { goTo } from '../../src/expedition/debrief.ts';
import { beastAt, levelFor, trophiesOn } from '../../src/expedition/deploy.ts';
import { beginExpedition } from '../../src/expedition/route.ts';
import { scoreOf } from '../../src/expedition/score.ts';
import { changed, expeditionSchema } from '../../src/expedition/state.ts';
import { Game } from '../../src/sim/game.ts';
import { at, firstOf, idsOf, staged, WINS } from './support.ts';

const [FIRST, SECOND] = idsOf(beginExpedition(1));
const down = (on) => ({ damage: 9999, on });
const lastOf = ({ visits }) => visits.at(-1);

test('a win brings the reward, and whoever is left down is dead', () => {
  const before = at('rescue');
  const stop = before.route[before.underWay];
  const after = staged(before, [down(SECOND)], WINS);
  expect(after.roster.map(({ alive, wins }) => [alive, wins])).toEqual([
    [true, 1],
    [false, 0],
    [true, 1],
    [true, 1],
    [true, 0],
  ]);
  expect(after.roster[4]).toMatchObject({ name: stop.recruit.name, goes: true });
  expect(after.supplies).toBeGreaterThanOrEqual(before.supplies + stop.supplies);
  expect(
    idsOf(after).filter((id) => levelFor(after, after.route[0]).entities.some((entity) => entity.id === id)),
  ).not.toContain(SECOND);
});

test('pulling out loses the reward and the fallen, and teaches nothing', () => {
  const before = at('raid');
  const after = staged(before, [down(SECOND)]);
  expect([lastOf(after).result, after.supplies, after.stash, after.outcome]).toEqual([
    'pulled out',
    before.supplies,
    [],
    'running',
  ]);
  expect(after.roster.map(({ alive, wins }) => [alive, wins])).toEqual([
    [true, 0],
    [false, 0],
    [true, 0],
    [true, 0],
  ]);
});

test('from a mission that is cut short the fallen are carried out, injured, a second fall makes it severe, and a third kills', () => {
  const once = staged(at('raid'), [down(SECOND), { lose: 'Too late.' }]);
  expect(once.roster[1]).toMatchObject({ alive: true, injuries: ['cracked-ribs'] });
  const twice = staged(at('raid', undefined, once), [down(SECOND), { lose: 'Too late.' }]);
  expect(twice.roster[1].injuries).toEqual(['punctured-lung']);
  const { wounds } = new Game(levelFor(twice, twice.route[0]), 1).frame.detail(SECOND);
  expect(wounds).toMatchObject([{ zone: 'torso', severity: 'severe' }]);
  const thrice = staged(at('raid', undefined, twice), [down(SECOND), { lose: 'Too late.' }]);
  expect([thrice.roster[1].alive, lastOf(thrice).news[0].text]).toEqual([false, expect.stringMatching(/lung/)]);
});

test('with everyone down it is over, unless someone stayed in camp', () => {
  const all = idsOf(beginExpedition(1)).map(down);
  expect(staged(at('raid'), all).outcome).toBe('lost');
  const withReserve = at('raid', ({ roster }) =>
    Object.assign(roster[3], { goes: false, injuries: ['concussion', 'broken-leg'] }),
  );
  const after = staged(withReserve, all.slice(0, 3));
  expect([after.outcome, after.roster[3].goes, after.roster[3].injuries]).toEqual(['running', true, ['broken-leg']]);
});

test('a severe wound, worn armor and a thrown grenade all outlast the mission', () => {
  const before = at('raid', ({ roster }) => Object.assign(roster[0], { wins: 200, gear: ['plates'] }));
  const act = (game) => {
    game.control({ grenade: 'gas', throw: true });
    for (let tick = 0; tick < 5; tick++) game.step();
    game.control({ throw: false });
  };
  const blasts = Array(3).fill({ explode: 'stick-grenade', on: FIRST });
  const [survivor] = staged(before, blasts, { ...WINS, act }).roster;
  expect(survivor).toMatchObject({ injuries: ['punctured-lung'], wear: { torso: 2, head: 0 } });
  expect(survivor.grenades.gas).toBe(before.roster[0].grenades.gas - 1);
});

test('a monster that gets away leaves its broken part as gear, and comes back without it and with a new card', () => {
  const before = at('hunt');
  const stop = before.route[before.underWay];
  const [{ zone, gear }] = trophiesOn(stop.monster);
  const { hp } = levelFor(before, stop).entities.find(({ id }) => id === 'quarry');
  const effects = [
    { wound: 'severe', zone, on: 'quarry' },
    { status: 'burning', seconds: 3, on: 'quarry' },
    { change: 'quarry', to: { hp: hp / 10 } },
    { damage: (hp / 10) * (1.02 - FLIGHT.below), on: 'quarry' },
  ];
  const after = staged(before, effects, { seconds: FLIGHT.seconds + 2 });
  expect([lastOf(after).result, after.stash, after.supplies]).toEqual(['got away', [gear], before.supplies]);

  const fights = after.route.filter(({ kind }) => kind !== 'camp' && kind !== 'hunt');
  expect(fights.filter((next) => next.step === stop.step + 1 && beastAt(after, next))).toEqual([]);
  const later = fights.find(({ step }) => step >= stop.step + FLIGHT.stopsAway);
  const level = levelFor(after, later);
  expect(new Game(level, 1).frame.unit('stalker')).toMatchObject({ kind: stop.monster, broken: [zone] });
  expect(level.entities.find(({ id }) => id === 'stalker').deck.map(({ name }) => name)).toContain('Sobering howl');

  const ended = staged(goTo(after, after.route.indexOf(later)), [down('stalker')], WINS);
  expect([ended.beasts, ended.stash.filter((piece) => piece === gear).length]).toEqual([[], 1]);
});

test.each([
  ['blasts', [{ explode: 'barrel-blast', on: 'quarry' }]],
  ['fire', [{ status: 'burning', seconds: 5, on: 'quarry' }]],
])('what it learns follows from how it was hurt: %s', (lesson, effects) => {
  expect(staged(at('hunt'), effects, { seconds: 3 }).beasts).toMatchObject([{ lessons: [lesson] }]);
});

test('a camp heals what is light and mends armor', () => {
  const start = changed(beginExpedition(1), ({ roster: [survivor] }) => {
    survivor.injuries = ['concussion', 'broken-leg'];
    survivor.wear.torso = 4;
  });
  expect(goTo(start, firstOf(start, 'camp')).roster[0]).toMatchObject({ injuries: ['broken-leg'], wear: { torso: 0 } });
});

test('only winning the finale wins, and a higher tier scores more', () => {
  const won = staged(at('finale'), [], WINS);
  expect([won.outcome, staged(at('finale'), []).outcome]).toEqual(['won', 'lost']);
  expect(scoreOf(won).total).toBe(300 + 1000 + 4 * 200);
  expect(scoreOf({ ...won, tier: 3 }).total).toBe(scoreOf(won).total * 1.5);
});

test('the bot plays one through, and it can be saved at every step', () => {
  const missions = [...playExpedition(beginExpedition(3))];
  for (const step of missions.flatMap(({ before, after }) => [before, after]))
    expect(expeditionSchema.parse(step)).toEqual(step);
  expect(missions.length).toBeGreaterThan(2);
  expect(missions.at(-1).after.outcome).not.toBe('running');
});
