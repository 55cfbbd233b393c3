import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/level/limits.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { readShareFragment, shareFragment } from '../../src/storage/shareLink.ts';
import { RICH } from './support.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();
const LINK = shareFragment(RICH);
const LEVEL = readLevel(JSON.stringify(RICH)).level;
const refusal = (hash) => {
  const { level, problems } = readShareFragment(hash);
  expect(level).toBeNull();
  return problems[0].message;
};

test('a link of version 1 opens', () => {
  const { level } = readShareFragment(fixture('link-1.txt'));
  expect(level).not.toBeNull();
  expect(level).toEqual(readLevel(fixture('level.json')).level);
});

test('a link holds nothing that a chat app takes for markup', () => {
  expect(LINK).toMatch(/^#level=1\.\d+\.[a-zA-Z\d]+$/);
});

test.each([
  ['as it is', LINK],
  ['ending a sentence', `${LINK}).`],
  ['with a word stuck to it', `${LINK},%20enjoy%E2%80%9D%`],
  ['percent-encoded', `#${LINK.slice(1).replace(/[=.a]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`],
  ['encoded twice', LINK.replace('=', '%253D')],
  ['wrapped by a mail program', LINK.replace(/.{70}/g, '$&%0D%0A%3E%20')],
])('a link opens %s', (_, hash) => {
  expect(readShareFragment(hash)).toMatchObject({ level: LEVEL, problems: [] });
});

test.each(['', '#', '#top', '#levels'])('"%s" is no share link', (hash) => {
  expect(readShareFragment(hash)).toBeNull();
});

test('a link cut anywhere says so', () => {
  for (let length = '#level='.length; length < LINK.length; length++) {
    expect(refusal(LINK.slice(0, length))).toContain('cut short');
  }
});

test('a changed link never opens as another level', () => {
  expect(refusal(LINK.toLowerCase())).toContain('damaged');
  for (let index = 20; index < LINK.length; index += 3) {
    const { level, problems } = readShareFragment(`${LINK.slice(0, index)}q${LINK.slice(index + 1)}`);
    if (level) expect(level).toEqual(LEVEL);
    else expect(problems[0].message).toContain('damaged');
  }
});

test('a link gets the checks and limits of a file', () => {
  expect(refusal(shareFragment({ grid: ['#'], entities: [{ kind: 'player', at: [0, 0] }] }))).toContain('in a wall');
  expect(refusal(shareFragment({ grid: ['.'.repeat(LIMITS.bytes)] }))).toContain('limit of 16 MB');
  expect(refusal(LINK.replace('=1.', '=2.'))).toContain('newer than this game');
});
