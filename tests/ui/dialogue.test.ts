import { expect, test } from 'vitest';
import { LiveMission } from '../../src/app/liveMission.ts';
import { Run } from '../../src/app/run.ts';
import { lineTicks } from '../../src/content/rules.ts';
import { Input } from '../../src/input/input.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { pageAt } from '../../src/ui/log/dialogue.ts';
import { describeObjective } from '../../src/ui/objectives.ts';
import { Playback } from '../../src/ui/replay/playback.ts';
import { fight, levelOf } from './fight.ts';
import { at, civilian, hero } from './room.ts';

const ignored = new Proxy({}, { get: () => () => undefined }) as never;
const cast = [hero([4, 5]), civilian('vale', [8, 5], { name: 'Dr. Vale' })];
const SPEECH = 'Press {next grenade} until you hold the smoke. '.repeat(10).trim();
const script = [
  { say: 'Over here.', by: 'vale' },
  { say: 'Over here.', by: 'Radio' },
  { say: SPEECH, by: 'vale' },
  { say: 'Night falls.' },
];

function shown({ journal: { speech }, frame }) {
  const page = speech && pageAt(speech, frame.tick);
  return page && `${speech.speaker}|${page}`;
}
const transcript = ({ journal }) =>
  journal.log.entries.flatMap(({ speaker, text }) => (speaker === undefined ? [] : `${speaker}|${text}`));

function play(rest, entities = cast) {
  const shell = { view: ignored, audio: ignored, input: new Input(ignored) } as never;
  return new LiveMission(shell, new Run(levelOf(entities, rest), 1));
}

test('each line has its speaker, lasts its time, is no prompt, and stays in the log', () => {
  const run = fight(cast, { triggers: [at(0, ...script.slice(0, 2), script[3])] });
  const { tick } = run.until(({ type }) => type === 'message');
  expect(run.journal.speech.unit.look).toBe('civilian');
  run.ticks(tick + lineTicks('Over here.') - 1 - run.frame.tick);
  expect(shown(run)).toBe('Dr. Vale|Over here.');
  run.ticks(2);
  expect([shown(run), run.journal.speech.unit, run.journal.messages]).toEqual(['Radio|Over here.', undefined, []]);
  run.ticks(600);
  expect(shown(run)).toBeUndefined();
  expect(transcript(run)).toEqual(['Dr. Vale|Over here.', 'Radio|Over here.', '|Night falls.']);
});

test.each([
  ['words', SPEECH, ' '],
  ['no spaces', '语😀'.repeat(160), ''],
])('a long line of %s is shown whole, a short page at a time', (_, say, space) => {
  const run = fight(cast, { triggers: [at(0, { say })] });
  const pages = Array.from({ length: lineTicks(say) }, () => run.ticks(1) && shown(run)?.slice(1)).filter(Boolean);
  const { speech } = run.journal;
  expect(new Set(pages)).toEqual(new Set(speech.pages.map(({ text }) => text)));
  expect(speech.pages.map(({ text }) => text).join(space)).toBe(say);
  for (const page of new Set(pages)) {
    expect([...page].length).toBeLessThan(160);
    expect(page.split('{').length).toBe(page.split('}').length);
  }
});

test('a retry takes the dialogue back to where it was at the checkpoint', () => {
  const mission = play({ triggers: [at(0, ...script), at(1, { checkpoint: true })] });
  for (let tick = 0; tick < 400; tick++) mission.step();
  expect(transcript(mission)).toHaveLength(3);
  mission.goBackTo(mission.checkpoint);
  expect([shown(mission), transcript(mission)]).toEqual(['Dr. Vale|Over here.', ['Dr. Vale|Over here.']]);
});

test('after any seek, a replay shows the dialogue and the names as the game did', () => {
  const loot = { kind: 'loot', id: 'deed', name: 'Deed', at: [5, 5] };
  const objectives = [
    { type: 'collect', ids: ['deed'] },
    { type: 'survive', seconds: 99 },
  ];
  const mission = play({ objectives, triggers: [at(0, ...script)] }, [...cast, loot]);
  mission.run.control({ goTo: [6, 5] });
  const seen = (run) => [
    shown(run),
    transcript(run),
    describeObjective(run.frame.objectives()[0].objective, run.frame),
  ];
  const live = [seen(mission)];
  while (mission.frame.tick < 2000) {
    mission.step();
    live.push(seen(mission));
  }
  const recording = mission.run.recording();
  const { track } = readReplay(writeReplay(recording, makeTrack(recording).track), 'talk').replay;
  const playback = new Playback(track, ignored, ignored);
  playback.paused = true;
  for (const scrubbing of [false, true])
    for (const tick of [1200, 60, 2000, 121, 0, 361, 1800]) {
      Object.assign(playback, { scrubbing });
      playback.seek(tick);
      playback.update(0);
      expect(seen(playback), `at ${tick}`).toEqual(live[tick]);
    }
  expect(live[1200]).toEqual([expect.stringMatching(/^Dr. Vale\|/), expect.any(Array), 'Collect the Deed']);
});
