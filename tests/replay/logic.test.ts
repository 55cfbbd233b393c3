import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevel } from '../../src/level/readLevel.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { Recorder } from '../../src/replay/recording.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { TrackFrame } from '../../src/replay/track/trackFrame.ts';
import { Game } from '../../src/sim/game.ts';

const { level } = readLevel(readFileSync(new URL('../formats/fixtures/version-1-logic.json', import.meta.url)));
const EVERYWHERE = { left: -1, top: -1, right: 99, bottom: 99 };
const CONTROLS = { 10: { use: true }, 60: { move: [1, 0] }, 200: { move: [0, 0] } };

const shownBy = (frame) => ({
  units: frame.unitsIn(EVERYWHERE).map(({ id, name, faction, look, picture, follower, statuses }) => ({
    id,
    name,
    faction: faction.badge,
    look,
    picture,
    follower,
    statuses,
  })),
  things: frame.thingsIn(EVERYWHERE).map(({ id, name, look, wanted }) => ({ id, name, look, wanted })),
  clouds: frame.clouds().map(({ spec: { kind, color, blocksSight } }) => ({ kind, color, blocksSight })),
  tiles: [frame.tiles.at(10, 1), frame.tiles.at(0, 3), frame.tiles.at(4, 2)],
  smoke: frame.isBehindSmoke(0, 0, 5, 0),
  mission: [frame.objectives(), frame.switches(), frame.items(), frame.lossReason],
});

test('a replay shows a level’s own kinds, art and logic as they were, forward and back', () => {
  const game = new Game(level, 1);
  const recorder = new Recorder(game);
  const [live, events] = [new Map(), []];
  while (game.frame.outcome === 'running') {
    const change = CONTROLS[game.frame.tick];
    if (change) for (const taker of [recorder, game]) taker.control(change);
    events.push(...game.step().map(({ type }) => type));
    recorder.afterTick();
    if (game.frame.tick % 6 === 0) live.set(game.frame.tick, structuredClone(shownBy(game.frame)));
  }
  const recording = recorder.recording();
  const frame = new TrackFrame(readReplay(writeReplay(recording, makeTrack(recording).track), 'run').replay.track);

  for (const [tick, shown] of [...live, ...[...live].reverse()]) {
    frame.goTo(tick);
    expect(shownBy(frame), `tick ${tick}`).toEqual(shown);
  }
  const replayed = Array.from({ length: game.frame.tick }, (_, tick) => frame.goTo(tick + 1) ?? frame.events());
  expect(replayed.flat().map(({ type }) => type)).toEqual(events);
  expect(events).toEqual(expect.arrayContaining(['use', 'change', 'hurt', 'sound', 'objective', 'message', 'tile']));
  expect(frame.catalog.pictures).toEqual(game.frame.catalog.pictures);
  expect(frame.catalog.grenades.byKind.get('spore-bomb')).toMatchObject({
    picture: 'warden',
    sound: 'bell',
    radius: 2,
  });
});
