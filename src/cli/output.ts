import { formatProblem, type Problem } from '../level/problems.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that closes the pipe, as `head` does, has all that it wants.
  if (error.code !== 'EPIPE') say(`infight: the output could not be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});
// With stderr gone there is nobody to tell, and the exit status still holds.
process.stderr.on('error', () => {});

/** Data, to stdout. Settles once it is written, so a slow reader slows the command instead of filling its memory. */
export const print = (text: string): Promise<void> =>
  new Promise((done) => {
    process.stdout.write(text, (error) => error || done());
  });

/** A message, to stderr. */
export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function sayProblems(problems: readonly Problem[]): void {
  if (problems.length > 0) say(problems.map(formatProblem).join('\n'));
}
