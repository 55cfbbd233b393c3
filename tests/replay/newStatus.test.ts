import { expect, test, vi } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { SHOWN } from '../../src/replay/track/shown.ts';
import { Table, TableWriter } from '../../src/replay/track/table.ts';

vi.mock('../../src/content/vocabulary.ts', async (original) => {
  const vocabulary = await original();
  return { ...vocabulary, STATUSES: [...vocabulary.STATUSES, 'limping'] };
});

test('a new status reaches a track by its name alone, even one that a field has too', () => {
  const writer = new TableWriter(SHOWN.units, 0);
  writer.note(0, 'a', { limping: false, statuses: { limping: 20, stun: 5 } });
  const rows = writer.finish(30);
  // Released files have `stun` in this form.
  expect(rows[0][3]).toEqual({ stun: [0, 5], 'status.limping': [0, 20] });
  const unit = new Table(SHOWN.units, rows, 0).show('a', { catalog: compileCatalog(), tick: 8 });
  expect([unit.limping, unit.statuses]).toEqual([false, { limping: 12 }]);
});
