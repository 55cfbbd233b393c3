import { grouped, LIMITS } from '../../level/limits.ts';
import { writeLoadable } from '../../level/writeLevel.ts';
import { parseArguments } from '../arguments.ts';
import { Failure } from '../failure.ts';
import { readLevelFile } from '../levelFiles.ts';
import { MAP_OPTIONS } from '../options.ts';
import { print } from '../output.ts';

const FILE_LIMITS = `${LIMITS.megabytes} MB or ${grouped(LIMITS.brackets)} objects and lists`;

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, MAP_OPTIONS, 1);
  const file = readLevelFile(files[0], options);
  if (!file) throw new Failure();
  const text = writeLoadable(file.level, file.document);
  if (text === undefined) {
    throw new Failure(
      `as a native level, ${files[0]} would be past the limit of ${FILE_LIMITS}; shorten its patrols or remove entities`,
    );
  }
  await print(text);
}
