// Reads levels as the command line does, missions of packs included.
import { readLevelFile } from '../../src/cli/levelFiles.ts';

export const levelAt = (path: string) => readLevelFile(path, {})?.level;
