import type { Problem } from '../../level/problems.ts';
import { readLevel } from '../../level/readLevel.ts';
import { type Level, type LevelDocument, levelSchema } from '../../level/schema.ts';
import { writeLevel } from '../../level/writeLevel.ts';

export interface Finding extends Pick<Problem, 'severity' | 'message' | 'at'> {
  /** The level's key that it is under, and which item of that list. */
  readonly section?: string;
  readonly item?: number;
}

const KEY_ORDER = ['$schema', ...Object.keys(levelSchema.shape)];

/** The text that is checked, played and exported. Its keys are in the usual order, whichever was edited first. */
export function textOf(level: LevelDocument): string {
  const rank = (key: string) => (KEY_ORDER.includes(key) ? KEY_ORDER.indexOf(key) : KEY_ORDER.length);
  const entries = Object.entries(level).sort(([a], [b]) => rank(a) - rank(b));
  return writeLevel(Object.fromEntries(entries) as LevelDocument);
}

/** Runs the game's own checker on the level as it would be exported. */
export function check(level: LevelDocument): { playable: Level | null; findings: Finding[] } {
  const text = textOf(level);
  const { level: playable, problems } = readLevel(text);
  // That text has a line for each key, and under it a line for each entity or trigger.
  const sections = (problems.length > 0 ? text.split('\n') : []).flatMap((line, index) => {
    const key = /^ {2}"(\w*)/.exec(line)?.[1];
    return key === undefined ? [] : { key, line: index + 1 };
  });
  const findings = problems.map(({ severity, message, at, line }): Finding => {
    const section = sections.findLast((candidate) => candidate.line <= line);
    const item = section && line > section.line ? line - section.line - 1 : undefined;
    const entity = section?.key === 'entities' && item !== undefined ? level.entities?.[item] : undefined;
    return { severity, message, at: at ?? entity?.at, section: section?.key, item };
  });
  return { playable, findings: findings.sort((a, b) => a.severity.localeCompare(b.severity)) };
}
