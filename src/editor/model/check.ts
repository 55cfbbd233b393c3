import { findNodeAtOffset, getNodePath, parseTree } from 'jsonc-parser';
import type { Problem } from '../../level/problems.ts';
import { readLevel } from '../../level/readLevel.ts';
import { type Level, type LevelDocument, levelSchema } from '../../level/schema.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { openPack } from '../../pack/readPack.ts';
import { MANIFEST } from '../../pack/schema.ts';
import { missionsOf, type PackDraft, packOf, SHARED, withoutPack } from './pack.ts';
import { withSharedWritten } from './packText.ts';
import type { Path } from './paths.ts';
import { remembered } from './remembered.ts';
import { inOrderOf } from './schemas.ts';

export interface Finding extends Pick<Problem, 'severity' | 'message' | 'at'> {
  /** To the value at fault. */
  readonly path: Path;
  /** Set if it is about another mission of the pack. */
  readonly mission?: number;
}

/** A mission is checked under this name, since its own file may be a map. */
const MISSION_FILE = '*.json';

/** The text that is checked, played and exported. Its keys are in the usual order, whichever was edited first. */
export const textOf = (level: LevelDocument): string => writeLevel(inOrderOf(levelSchema, withoutPack(level)));

/** The problems of one file, each with the path of what it is about. */
function findingsIn(text: string, problems: readonly Problem[], root: Path): Finding[] {
  const tree = problems.length > 0 ? parseTree(text) : undefined;
  const starts = tree ? [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)] : [];
  return problems.map(({ severity, message, at, line, column }) => {
    const node = tree && findNodeAtOffset(tree, starts[line - 1] + column - 1);
    return { severity, message, at, path: [...root, ...(node ? getNodePath(node) : [])] };
  });
}

/** Makes the function that reads a level's text with all that a pack shares. */
function missionReader(pack: PackDraft) {
  const { written, kindsPath, source } = withSharedWritten({ ...pack, missions: [{ entry: { level: MISSION_FILE } }] });
  written.set(MISSION_FILE, '');
  const opened = openPack(source);
  return (text: string) => {
    const { level = null, problems = [] } = opened.pack?.read({ path: MISSION_FILE }, text) ?? {};
    const all = [...opened.problems, ...problems];
    const inFile = (name = '', root: Path) =>
      findingsIn(
        name === MISSION_FILE ? text : `${written.get(name)}`,
        all.filter(({ file }) => file === name),
        root,
      );
    const elsewhere = all.filter(({ file }) => ![MISSION_FILE, MANIFEST, kindsPath].includes(file));
    const findings = [
      ...inFile(MISSION_FILE, []),
      ...inFile(MANIFEST, SHARED),
      ...inFile(kindsPath, [...SHARED, 'content']),
      ...findingsIn('', elsewhere, []),
    ];
    return { playable: findings.some(isError) ? null : level, findings };
  };
}

const isError = ({ severity }: Finding) => severity === 'error';

function readAlone(text: string) {
  const { level, problems } = readLevel(text);
  return { playable: level, findings: findingsIn(text, problems, []) };
}

/** Runs the game's own checker on the level as it would be exported. */
export function check(level: LevelDocument): { playable: Level | null; findings: Finding[] } {
  const pack = packOf(level);
  const { playable, findings } = (pack ? missionReader(pack) : readAlone)(textOf(level));
  const placed = findings.map((finding) => {
    const [section, item] = finding.path;
    return { ...finding, at: finding.at ?? (section === 'entities' ? level.entities?.[Number(item)]?.at : undefined) };
  });
  return { playable, findings: placed.sort((a, b) => a.severity.localeCompare(b.severity)) };
}

/** By a mission's text, for as long as what is shared stays the same. */
const faultsKnown = remembered((_shared: string) => new Map<string, string | undefined>());

/** A warning for each other mission that would keep the pack from loading. */
export function checkOtherMissions(level: LevelDocument): Finding[] {
  const pack = packOf(level);
  if (!pack) return [];
  const known = faultsKnown(JSON.stringify(pack.shared));
  const read = remembered(missionReader);
  return missionsOf(level).flatMap(({ level: other, entry }, mission): Finding[] => {
    if (mission === pack.open) return [];
    const text = other ? textOf(other) : undefined;
    if (text && !known.has(text)) {
      known.set(
        text,
        read(pack)(text).findings.find((found) => isError(found) && found.path[0] !== SHARED[0])?.message,
      );
    }
    const fault = text ? known.get(text) : 'its file cannot be read';
    const message = `mission ${mission + 1}, ${other?.name ?? entry.level}, keeps the pack from loading: ${fault}`;
    return fault ? [{ severity: 'warning', message, path: [], mission }] : [];
  });
}

/** All that the list of problems shows. */
export const findingsFor = (level: LevelDocument): Finding[] => [
  ...check(level).findings,
  ...checkOtherMissions(level),
];
