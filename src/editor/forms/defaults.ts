// What forms offer: the choices for a name, and a first value for something new.
import * as z from 'zod';
import type { KindGroup } from '../../content/fields.ts';
import { SUPPLIES } from '../../content/grenades.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { kindNamesOf } from '../../level/tidy/kindNames.ts';
import { boundsOf, groupOf, type Schema } from '../../level/tidy/schemaFacts.ts';
import { capitalized } from '../../ui/format.ts';
import { clamp } from '../../view/maths.ts';
import type { Editor } from '../editor.ts';
import { boxOf, tileUnder } from '../model/grid.ts';
import { formsOf } from '../model/schemas.ts';

const AREA_SIDE = 3;
/** Where the least that a schema allows would be a useless start. */
const STARTS = new Map<string, unknown>(
  Object.entries({ kind: 'rifleman', seconds: 30, everySeconds: 20, size: 4, maxAlive: 40, max: 6, message: 'Move!' }),
);
const LABELS = new Map(Object.entries({ hp: 'HP', ai: 'AI', ids: 'Which' }));

export const fieldLabel = (key: string): string =>
  LABELS.get(key) ?? capitalized(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

export const kindsIn = (level: LevelDocument, group: KindGroup): string[] => [...kindNamesOf(level).all(group)];

export function firstValue(schema: Schema, editor: Editor, key = ''): unknown {
  if (STARTS.has(key) && z.safeParse(schema, STARTS.get(key)).success) return STARTS.get(key);
  if (schema instanceof z.ZodNumber) return clamp(1, schema.minValue ?? 1, schema.maxValue ?? 1);
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodLiteral) return schema.value;
  if (schema instanceof z.ZodUnion) return firstValue(formsOf(schema)[0], editor);
  if (schema instanceof z.ZodArray) {
    return Array.from({ length: boundsOf(schema).minimum }, () => firstValue(schema.element, editor));
  }
  if (schema instanceof z.ZodTuple) {
    const [[x, y], { right, bottom }] = [tileUnder(editor.camera.center), boxOf(editor.level)];
    return [clamp(x, 0, right), clamp(y, 0, bottom), AREA_SIDE, AREA_SIDE].slice(0, schema.def.items.length);
  }
  if (schema instanceof z.ZodObject) {
    const needed = Object.entries<Schema>(schema.shape).filter(([, field]) => !(field instanceof z.ZodOptional));
    const value = Object.fromEntries(needed.map(([name, field]) => [name, firstValue(field, editor, name)]));
    return key === 'supplies' ? { ...value, kind: SUPPLIES[0] } : value;
  }
  const group = groupOf(schema);
  return group ? kindsIn(editor.level, group)[0] : '';
}
