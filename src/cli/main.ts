#!/usr/bin/env node
import { toPlainLine } from '../chat/formats.js';
import { createTurningError, formatMismatch, TurningError } from '../core/errors.js';
import { VERSION } from '../version.js';

/** Returns the text for standard output, or `undefined` if the command wrote its own. */
type Command = (args: string[]) => string | Promise<string | undefined>;

// Dynamic imports, so that a command does not build the schemas that only another one needs.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['attempt', async () => (await import('./commands.js')).runAttemptCommand],
  ['odds', async () => (await import('./commands.js')).runOddsCommand],
  ['table', async () => (await import('./commands.js')).runTableCommand],
  ['gurps', async () => (await import('./commands.js')).runGurpsCommand],
  ['rpc', async () => (await import('./rpc.js')).runRpcCommand],
]);

async function runCommand([name = 'help', ...args]: string[]): Promise<string | undefined> {
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h'))
    return (await import('./help.js')).HELP;
  if (name === '--version' || name === '-v') return VERSION;
  const loadCommand = COMMANDS.get(name);
  if (loadCommand) return (await loadCommand())(args);
  throw createTurningError(
    'command',
    formatMismatch(name, `one of ${[...COMMANDS.keys()].join(', ')}, --help`),
  );
}

function reportError(error: Error): void {
  const message = error instanceof TurningError ? error.message : toPlainLine(error.message);
  process.stderr.write(`turn-undead: ${message}\n`);
  process.exitCode = 2;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE means that the reader, such as `head` or a game, has closed the pipe, which is not an error.
  if (error.code !== 'EPIPE') reportError(error);
  process.exit();
});

runCommand(process.argv.slice(2)).then((output) => {
  if (output !== undefined) process.stdout.write(`${output}\n`);
}, reportError);
