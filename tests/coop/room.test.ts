// These wait on the host's own clock, so they run side by side.
import { afterAll, test } from 'vitest';
import { goTo } from '../../src/expedition/debrief.ts';
import { beginExpedition } from '../../src/expedition/route.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { rerun } from '../../src/replay/rerun.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { room } from '../systems/scene.ts';
import { compareHashes, enter, levelFrom, lineTo, startHost, tickOf, unitOf, until } from './support.ts';

const host = await startHost();
afterAll(() => host.stop());

const levelOf = (marks, legend, fields) =>
  levelFrom({
    grid: room(30, 14, { '@': [2, 6], ...marks }).split('\n'),
    legend: { '@': 'player', ...legend },
    ...fields,
  });
const FIGHT = levelOf(
  { '@': [2, 5, 1, 4], '+': [12, 1, 1, 12], r: [22, 3, 1, 7], a: [26, 4, 1, 4], b: [18, 10] },
  { '@': { kind: 'player', hp: 2000 }, r: 'rifleman', a: 'raider', b: 'barrel' },
  { objectives: [{ type: 'eliminate' }, { type: 'survive', seconds: 14 }] },
);
const SANDBOX = levelOf({ d: [20, 6] }, { d: { kind: 'rifleman', ai: 'off', hp: 99_999 } }, { objectives: [] });

/** A room whose players are all in its run. Each entry is one player's options, with those of their line. */
async function playing({ onTestFinished }, offer, ...seats) {
  const players = [];
  const add = async ({ line: shape, ...options } = {}) => {
    const line = await lineTo(host.url, shape);
    const player = Object.assign(
      await enter({ ...host, url: line.url }, { ...options, code: players[0]?.client.code }),
      { line },
    );
    onTestFinished(() => [player.leave(), line.close()]);
    players.push(player);
    return player;
  };
  for (const seat of seats) await add(seat);
  await players[0].client.propose(offer, true);
  await until(() => players.every((player) => unitOf(player) && tickOf(player) > 0));
  return { players, add };
}

test.concurrent.for([1, 2])(
  'four bots finish a mission on bad lines, one late and two cut off, and agree (seed %i)',
  async (seed, context) => {
    const { expect } = context;
    const seat = (index) => ({
      seed: seed * 10 + index,
      line: { delayMs: 25 * index, jitterMs: 40, seed: seed + index },
    });
    const { players, add } = await playing(context, { level: FIGHT, seed }, seat(0), seat(1), seat(2));
    const [first, second] = players;
    await until(() => tickOf(first) > 120);
    await add(seat(3));
    for (const [index, { line }] of [first, second].entries()) {
      await until(() => tickOf(players[2]) > 240 + 150 * index || players[2].client.run.isOver);
      line.cut();
    }
    await until(() => players.every(({ client }) => client.run.isOver && client.isInStep));

    expect(players.map(({ client }) => client.resyncs)).toEqual([[], [], [], []]);
    expect(compareHashes(players)).toMatchObject({ differing: [], shared: expect.toSatisfy((count) => count > 2) });
    const { hash, outcome } = first.client.run.game.state();
    expect(players.map(({ client }) => client.run.game.hash())).toEqual([hash, hash, hash, hash]);
    expect([outcome, new Set(players.map(unitOf)).size]).toEqual(['won', 4]);

    // Even whoever came late gets the whole run, as one replay.
    const recording = await new Promise((done) => players[3].client.askForReplay(done));
    const { replay } = readReplay(writeReplay(recording, makeTrack(recording).track), 'run');
    expect(rerun(replay.recording)).toMatchObject({ result: 'same', state: { hash } });
    expect(new Set(recording.changes.map(({ player }) => player)).size).toBe(4);
  },
);

test.concurrent.for([0, 1])(
  'of two pages, the one that is corrupted is found, told which part, and mended (page %i)',
  async (index, context) => {
    const { expect } = context;
    const { players } = await playing(context, { level: SANDBOX }, { seed: 1 }, { seed: 2, line: { delayMs: 40 } });
    const [victim, witness] = [players[index], players[1 - index]];
    const { world } = victim.client.run.game;
    world.Armor.value[world.ids.entity(unitOf(victim)) * 4] += 1;
    await until(() => victim.client.resyncs.length > 0);
    for (const { hashes } of players) hashes.clear();
    await until(() => compareHashes(players).shared > 2);
    expect([victim.client.resyncs, witness.client.resyncs]).toMatchObject([[{ parts: ['Armor'] }], []]);
    expect(victim.notices).toEqual([expect.stringContaining('Armor')]);
    expect(compareHashes(players).differing).toEqual([]);
  },
);

test.concurrent('a page that cannot afford to roll back plays with a delay instead', async (context) => {
  const { expect } = context;
  const { players } = await playing(
    context,
    { level: SANDBOX },
    { seed: 1, rollbackBudgetMs: 0, line: { delayMs: 50 } },
    { seed: 2 },
  );
  const { run } = players[0].client;
  await until(() => tickOf(players[0]) > 240 && run.shownGame === run.game && run.pace.delay >= run.pace.lead);
  expect(compareHashes(players).differing).toEqual([]);
});

test.concurrent('a hidden tab stalls nobody, loses its survivor to the AI, and gets it back', async (context) => {
  const { expect } = context;
  const { players } = await playing(context, { level: SANDBOX }, {}, {});
  const [watcher, sleeper] = players;
  const unit = unitOf(sleeper);
  sleeper.isHidden = true;
  await until(() => sleeper.client.run.isStale);
  expect(watcher.client.run.game.frame.players).toHaveLength(1);
  sleeper.isHidden = false;
  await until(() => watcher.client.run.game.frame.players.length === 2 && tickOf(sleeper) > 600 && unitOf(sleeper));
  expect([unitOf(sleeper), sleeper.client.resyncs]).toEqual([unit, []]);
});

test.concurrent('anyone pauses, commands still reach the others, anyone resumes, and the caller must then wait', async (context) => {
  const { expect } = context;
  const { players } = await playing(context, { level: SANDBOX }, {}, { line: { delayMs: 40 } });
  const [leader, caller] = players;
  caller.client.send('pause', caller.client.run.frame.tick);
  await until(
    () => leader.client.info.pause && players.every((player) => tickOf(player) === leader.client.info.pause.tick),
  );
  const pausedAt = tickOf(leader);
  expect(leader.client.info.pause).toMatchObject({ by: 1, msLeft: expect.toSatisfy((ms) => ms <= 20_000) });
  caller.client.run.control({ ping: { at: [4, 4] } });
  await until(() => leader.client.run.frame.players[1].ping);
  expect(players.map(({ client }) => client.run.frame.tick)).toEqual([pausedAt, pausedAt]);

  leader.client.send('pause', null);
  await until(() => tickOf(caller) > pausedAt + 20);
  caller.client.send('pause', caller.client.run.frame.tick);
  await until(() => caller.notices.length > 0);
  expect([caller.notices[0], leader.client.info.pause]).toEqual([expect.stringMatching(/next pause in \d+ s/), null]);
});

test.concurrent('the game outlives whoever opened it, and an expedition takes no guests', async (context) => {
  const { expect } = context;
  const expedition = goTo(beginExpedition(4, 1, 'veterans'), 0);
  const { players, add } = await playing(
    context,
    { occasion: { type: 'expedition', startedAt: 1, expedition } },
    {},
    {},
    {},
  );
  const [opener, heir] = players;
  const [openersUnit, fourth] = [unitOf(opener), await add()];
  await until(() => tickOf(fourth) > 90);
  expect([unitOf(fourth), fourth.client.run.frame.squad.length]).toEqual([undefined, 3]);
  opener.leave();
  await until(() => heir.client.isLeader && unitOf(fourth) === openersUnit);
  heir.client.send('stop', null);
  await until(() => players.slice(1).every(({ client }) => client.isStopped));
  expect(new Set(players.slice(1).map(({ client }) => client.run.game.hash())).size).toBe(1);
});

// By itself, since the other rooms in this process would hold its controls up.
test('at 150 ms, a player’s own step and shot show on the next tick, and each shot is heard once', async (context) => {
  const { expect } = context;
  const { players } = await playing(
    context,
    { level: SANDBOX },
    { line: { delayMs: 75, jitterMs: 30 }, rollbackBudgetMs: Infinity },
    { seed: 2 },
  );
  const [far] = players;
  const { run } = far.client;
  await until(() => tickOf(far) > 120);
  const [{ x }, { tick }] = [run.frame.unit(run.frame.steered), run.frame];
  run.control({ move: [1, 0], aim: [20, 6], fire: true });
  const shots = (events) => events.filter(({ type, unit }) => type === 'shot' && unit === unitOf(far));
  await until(() => run.frame.tick > tick);
  expect(run.frame.unit(run.frame.steered).x).toBeGreaterThan(x);
  expect(shots(far.shown)[0].tick).toBe(tick);

  await until(() => shots(far.confirmed).length > 8);
  run.control({ move: [0, 0], fire: false });
  const stoppedAt = run.frame.tick;
  await until(() => tickOf(far) > stoppedAt + 60);
  expect(run.rollbacks).toBeGreaterThan(5);
  // A control that comes late moves the shots, so the guesses need not match in number.
  const ticks = shots(far.shown).map((shot) => shot.tick);
  expect(ticks).toEqual([...new Set(ticks)]);
  expect(ticks.length / shots(far.confirmed).length).toSatisfy((ratio) => ratio > 0.5 && ratio < 2);
});
