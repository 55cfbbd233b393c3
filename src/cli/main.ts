#!/usr/bin/env node
import { version } from '../../package.json';
import { suggest } from '../level/text/words.ts';
import { COMMANDS, commandHelp, generalHelp, usageOf } from './commands.ts';
import { Failure, UsageError } from './failure.ts';
import { print, say } from './output.ts';

const isHelp = (word: string | undefined) => word === '--help' || word === '-h';

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError('a command is needed');
  if (name === '--version') return print(`${version}\n`);
  if (isHelp(name) || name === 'help') return print(COMMANDS.has(args[0]) ? commandHelp(args[0]) : generalHelp());
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`unknown command ${JSON.stringify(name)}${suggest(name, COMMANDS.keys())}`);
  if (args.some(isHelp)) return print(commandHelp(name));
  await (await command.load()).run(args);
}

const args = process.argv.slice(2);
try {
  await main(args);
} catch (error) {
  process.exitCode = error instanceof UsageError ? 2 : 1;
  if (error instanceof UsageError) {
    say(`infight: ${error.message}`);
    say(COMMANDS.has(args[0]) ? `Usage: ${usageOf(args[0])}` : `\n${generalHelp().trimEnd()}`);
  } else if (error instanceof Failure) {
    if (error.message) say(`infight: ${error.message}`);
  } else {
    say(`infight: stopped by a fault in Infight itself: ${error instanceof Error ? error.message : error}`);
  }
}
