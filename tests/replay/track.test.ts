import { describe, expect, test } from 'vitest';
import { pack } from '../../src/replay/packing.ts';
import { rounded } from '../../src/replay/track/columns.ts';
import { CROWD, makeTrack } from '../../src/replay/track/makeTrack.ts';
import { endOf } from '../../src/replay/track/track.ts';
import { TrackFrame } from '../../src/replay/track/trackFrame.ts';
import { checked, record, recordShowcase } from './showcase.ts';

const ALL = { left: -9, top: -9, right: 999, bottom: 999 };
const byKey = (views) => views.toSorted((a, b) => a.key - b.key);
const pick = (view, names) => Object.fromEntries(names.split(' ').map((name) => [name, view[name]]));

/** What a track must keep exactly, at every tick. */
const facts = (frame) =>
  JSON.stringify({
    tiles: frame.level.grid.map((row, y) => [...row].map((_, x) => frame.tiles.at(x, y)).join('')),
    units: byKey(frame.unitsIn(ALL)).map(({ id }) => {
      const unit = frame.detail(id);
      return rounded(pick(unit, 'id key kind name side look monster down hp armor absorbed wounds pips penalties'));
    }),
    clouds: byKey(frame.clouds()).map((cloud) => rounded(pick(cloud, 'key x y radius age ticksLeft'))),
    grenades: byKey(frame.grenades()).map(({ key, spec, fuse }) => [key, spec.kind, fuse]),
    projectiles: byKey(frame.projectilesIn(ALL)).map(({ key, weapon }) => [key, weapon?.kind]),
    cards: frame
      .cards()
      .map((card) => rounded(pick(card, 'unit name dice age area thrown')))
      .sort((a, b) => a.unit.localeCompare(b.unit)),
    steered: frame.steered,
  });

const statusesIn = (frame) => byKey(frame.unitsIn(ALL)).map(({ statuses }) => statuses);

const places = (frame) =>
  new Map(
    [...frame.unitsIn(ALL), ...frame.projectilesIn(ALL), ...frame.grenades()].map(({ key, x, y }) => [key, [x, y]]),
  );

describe('a track of a run with everything in it', () => {
  const live = [];
  const { recording, game } = recordShowcase((frame, events) => {
    const things = byKey(frame.thingsIn(ALL)).map((thing) => pick(thing, 'id look category count wanted lit'));
    live[frame.tick] = { facts: facts(frame), places: places(frame), events, things, objectives: frame.objectives() };
    live[frame.tick].statuses = statusesIn(frame);
  });
  const { track, verdict } = makeTrack(recording);

  test('is made without changing the run', () => {
    expect(verdict).toEqual({ result: 'same', state: game.state() });
    expect(endOf(track)).toBe(recording.ticks);
  });

  test('shows the same tiles, bodies, wounds, clouds and cards after any seek, forward or back', () => {
    const frame = new TrackFrame(track);
    for (let count = 1; count <= 250; count++) {
      frame.goTo(1 + ((count * 733) % recording.ticks));
      expect(JSON.parse(facts(frame)), `tick ${frame.tick}`).toEqual(JSON.parse(live[frame.tick].facts));
    }
    const [first, last] = [live[1], live.at(-1)].map((tick) => JSON.parse(tick.facts));
    expect(last.tiles).not.toEqual(first.tiles);
    expect(last.clouds).not.toEqual([]);
    expect(last.units.some(({ down }) => down) && last.units.some(({ wounds }) => wounds.length > 0)).toBe(true);
  });

  test('gives every event at its own tick', () => {
    const frame = new TrackFrame(track);
    for (let tick = 1; tick <= recording.ticks; tick++) {
      frame.goTo(tick);
      expect(frame.events()).toEqual(JSON.parse(JSON.stringify(rounded(live[tick].events))));
    }
  });

  test('has everything within a pixel or two of its place ten times a second, and close in between', () => {
    const frame = new TrackFrame(track);
    const errors = { sampled: [0], between: [0] };
    for (let tick = 1; tick <= recording.ticks; tick++) {
      frame.goTo(tick);
      for (const [key, [x, y]] of places(frame)) {
        const [liveX, liveY] = live[tick].places.get(key);
        errors[tick % 6 === 0 ? 'sampled' : 'between'].push(Math.hypot(x - liveX, y - liveY));
      }
      if (tick % 6 !== 0) continue;
      expect(byKey(frame.thingsIn(ALL))).toMatchObject(live[tick].things);
      expect(frame.objectives()).toEqual(live[tick].objectives);
    }
    expect(errors.sampled.reduce((a, b) => Math.max(a, b))).toBeLessThan(0.03);
    expect(errors.between.filter((error) => error > 0.15).length / errors.between.length).toBeLessThan(0.001);
  });

  test('holds the statuses that are on, and no others', () => {
    const frame = new TrackFrame(track);
    for (let tick = 6; tick <= recording.ticks; tick += 6) {
      frame.goTo(tick);
      expect(statusesIn(frame), `tick ${tick}`).toEqual(live[tick].statuses);
    }
    const all = live.flatMap(({ statuses }) => statuses);
    expect(all.some(({ aggression }) => aggression > 0)).toBe(true);
    expect(all.flatMap(Object.values).every((ticks) => ticks > 0)).toBe(true);
  });

  test('marks the gas and the blasts', () => {
    const marks = track.chapters.flatMap((chapter) => chapter.marks);
    expect(marks).toContainEqual({ tick: 61, kind: 'gas', label: 'Gas' });
    expect(marks.map(({ kind }) => kind)).toContain('blast');
  });
});

test('of a huge crowd, a track holds those nearest the squad', () => {
  const crowd = Array.from({ length: 900 }, (_, count) => ({
    kind: 'raider',
    ai: 'off',
    at: [2 + Math.floor(count / 10), count % 10],
  }));
  const level = checked({ grid: Array(10).fill('.'.repeat(100)), entities: [{ kind: 'scout', at: [0, 5] }, ...crowd] });
  const units = new TrackFrame(makeTrack(record(level, 12).recording).track).unitsIn(ALL);
  expect(units).toHaveLength(CROWD.most);
  expect(Math.max(...units.map(({ x }) => x))).toBeLessThan(CROWD.most / 10 + 3);
});

test('what a later game no longer knows falls back, and the rest still shows', () => {
  const { track } = makeTrack(record(checked({ grid: ['@..'], legend: { '@': 'scout' } }), 1).recording);
  track.setting.weapons.push({ kind: '__proto__', name: 'Ray gun', look: 'ray-gun', charge: 3 });
  track.setting.objectives.push({ type: 'escort' });
  const unit = { x: [0, 100, 1, 50], look: [0, 'dragon'], weapon: [0, '__proto__'], activity: [0, 7], wings: [0, 2] };
  const tables = { units: [['u', 0, 2, unit]], things: [['t', 0, 2, { kind: [0, 'elixir'] }]], weather: [] };
  const events = [[1, [{ type: 'thunder' }, { type: 'wave', wave: 2, loud: true }]]];
  const frame = new TrackFrame({ ...track, chapters: [{ ...track.chapters[0], data: pack({ tables, events }) }] });
  frame.goTo(1);
  expect(frame.detail('u')).toMatchObject({
    x: 1.5,
    previousX: 1,
    look: 'rifleman',
    activity: 'none',
    wounds: [],
    weapon: { name: 'Ray gun', look: 'pistol' },
  });
  expect(frame.thingsIn(ALL)).toMatchObject([{ kind: 'elixir', look: 'medkit' }]);
  expect(frame.events()).toEqual([{ type: 'wave', wave: 2, tick: 0 }]);
  expect(frame.objectives()).toEqual([]);
});
