import { parseArguments } from '../arguments.ts';
import { Failure } from '../failure.ts';
import { isSound } from '../levelFiles.ts';
import { MAP_OPTIONS } from '../options.ts';
import { say } from '../output.ts';

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, MAP_OPTIONS, 1, Number.POSITIVE_INFINITY);
  const broken = files.filter((file) => !isSound(file, options));
  if (broken.length > 0) throw new Failure();
  // A script gets silence for success, and a person gets an answer.
  if (process.stderr.isTTY)
    say(files.length === 1 ? `${files[0]} is ready to play.` : `All ${files.length} are ready to play.`);
}
