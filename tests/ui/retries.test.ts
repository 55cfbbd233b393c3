import { expect, test } from 'vitest';
import { LiveMission } from '../../src/app/liveMission.ts';
import { judgeMission, judgeRiot } from '../../src/app/modes/records.ts';
import { Rewind } from '../../src/app/rewind.ts';
import { Run } from '../../src/app/run.ts';
import { rankOf } from '../../src/campaign/campaign.ts';
import { Input } from '../../src/input/input.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { rerun } from '../../src/replay/rerun.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { loadProgress } from '../../src/storage/progress.ts';
import { hero, room } from './room.ts';

const at = (seconds, ...actions) => ({ when: { seconds }, do: actions });
const CHECKPOINT = { checkpoint: true };
const ignored = new Proxy({}, { get: () => () => undefined });

function play(rest, stats = {}) {
  const { level } = readLevel(JSON.stringify(room([hero([4, 5], stats)], rest)));
  const input = new Input(ignored as never);
  const mission = new LiveMission({ view: ignored, audio: ignored, input } as never, new Run(level, 1));
  const runTo = (tick, afterEach = () => undefined) => {
    while (mission.frame.tick < tick && !mission.run.isOver) {
      mission.step();
      afterEach();
    }
  };
  return { mission, input, runTo };
}

test('a retried run is recorded as one run, which notes its retries', () => {
  const { mission, runTo } = play({ triggers: [at(10, CHECKPOINT)] });
  const { run } = mission;
  // An aim on every tick fills the recorder's batches, on both sides of the checkpoint.
  const wave = () => run.control({ aim: [mission.frame.tick / 100, 2] });
  for (const tick of [1300, 900]) {
    runTo(tick, wave);
    mission.goBackTo(mission.checkpoint);
  }
  const { tick } = mission.frame;
  run.control({ move: [1, 0] });
  runTo(1000);

  const recording = run.recording();
  expect(recording.retries).toEqual([1300, 900].map((lostAt) => ({ tick, lostTicks: lostAt - tick })));
  expect(rerun(recording)).toMatchObject({ result: 'same', state: { hash: run.game.hash() } });
  const { replay } = readReplay(writeReplay(recording, makeTrack(recording).track), 'retried');
  expect(replay.recording.retries).toEqual(recording.retries);
});

test('a key that was pressed after the checkpoint and is still held moves the survivor', () => {
  const { mission, input, runTo } = play({ triggers: [at(0, CHECKPOINT)] });
  runTo(10);
  input.press('KeyD');
  runTo(40);
  mission.goBackTo(mission.checkpoint);
  expect(mission.frame.unit('hero').x).toBe(4);
  runTo(30);
  expect(mission.frame.unit('hero').x).toBeGreaterThan(5);
});

test('the journal goes back too', () => {
  const triggers = [
    at(0, { message: 'Before' }, CHECKPOINT),
    at(1, { message: 'After' }, { explode: 'frag', at: [4, 5] }),
  ];
  const { mission, runTo } = play({ triggers }, { hp: 1 });
  for (let attempt = 0; attempt < 2; attempt++) {
    runTo(120);
    expect([...mission.journal.falls.fallen.keys()]).toEqual(['hero']);
    mission.goBackTo(mission.checkpoint);
    expect(mission.journal.log.entries.map(({ text }) => text)).toEqual(['Before']);
    expect(mission.journal.falls.fallen.size).toBe(0);
  }
});

test('a checkpoint in the tick that ends the mission is not kept', () => {
  const { mission, runTo } = play({ triggers: [at(1, CHECKPOINT, { explode: 'frag', at: [4, 5] })] }, { hp: 1 });
  runTo(120);
  expect(mission.frame.outcome).toBe('lost');
  expect(mission.checkpoint).toBeUndefined();
});

test('going back past a checkpoint gives it up, and is a retry', () => {
  const { mission, runTo } = play({ triggers: [at(4, CHECKPOINT)] });
  const rewind = new Rewind(mission);
  runTo(310, () => rewind.keepUp());
  expect(mission.checkpoint).toBeDefined();
  rewind.goBack();
  expect(mission.checkpoint).toBeUndefined();
  expect(mission.run.retries).toEqual([{ tick: 180, lostTicks: 130 }]);
  expect(rerun(mission.run.recording()).result).toBe('same');
});

test('a retry rules out rank S and a best score, and its lost time counts', () => {
  const { mission, runTo } = play({ objectives: [{ type: 'survive', seconds: 2 }] });
  runTo(200);
  const { frame } = mission;
  const par = { id: 'test', par: 10 };
  const lost = (seconds) => [{ tick: 0, lostTicks: seconds * 60 }];
  expect([[], lost(1), lost(30)].map((retries) => rankOf(par, frame, retries))).toEqual(['S', 'A', 'B']);

  const saved = loadProgress();
  expect(judgeMission(saved, { id: 'own', missions: [par] }, 0, frame, lost(1)).advice).toBe(
    'Rank S takes a run without a retry.',
  );
  expect(saved.value.missions).toEqual([{ pack: 'own', id: 'test', rank: 'A', seconds: frame.tick / 60 + 1 }]);
  expect(judgeRiot(saved, frame, lost(1)).advice).toContain('no best score');
});
