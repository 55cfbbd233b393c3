// Rewrites levels/level.schema.json and the tables of docs/level-reference.md. Run it after changing a schema.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { jsonSchema, withTables } = (await runnerImport(fromRoot('scripts/level-format.mjs'))).module;
const reference = fromRoot('docs/level-reference.md');
writeFileSync(fromRoot('levels/level.schema.json'), jsonSchema());
writeFileSync(reference, withTables(readFileSync(reference, 'utf8')));
