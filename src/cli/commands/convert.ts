import { writeLevel } from '../../level/writeLevel.ts';
import { parseArguments } from '../arguments.ts';
import { loadLevelFile } from '../files.ts';
import { MAP_OPTIONS } from '../options.ts';
import { print } from '../output.ts';

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, MAP_OPTIONS, 1);
  await print(writeLevel(loadLevelFile(files[0], options)));
}
