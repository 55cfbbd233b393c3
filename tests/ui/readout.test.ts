import { expect, test } from 'vitest';
import { Readout } from '../../src/ui/debug/readout.ts';

const entity = (hp) => ({ label: 'it', at: [0, 0] as const, components: { Standing: {}, Health: { hp, max: 9 } } });

test('a changed value is marked, less so once the game has gone on, and then not at all', () => {
  const readout = new Readout();
  const marksAt = (tick, hp) => {
    readout.update(entity(hp), tick);
    return readout.components[0].fields.map(({ freshness }) => freshness);
  };
  expect(marksAt(1, 9)).toEqual([undefined, undefined]);
  expect(marksAt(2, 5)).toEqual(['changed', undefined]);
  expect(marksAt(2, 5)).toEqual(['changed', undefined]);
  expect(marksAt(3, 5)).toEqual(['recent', undefined]);
  expect(marksAt(99, 5)).toEqual([undefined, undefined]);
  expect(readout.tags.map(({ name }) => name)).toEqual(['Standing']);
});
