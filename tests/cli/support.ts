import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';
import {
  runAttemptCommand,
  runGurpsCommand,
  runOddsCommand,
  runTableCommand,
} from '../../src/cli/commands.js';

const COMMANDS = {
  attempt: runAttemptCommand,
  odds: runOddsCommand,
  gurps: runGurpsCommand,
  table: runTableCommand,
};

export const PRIEST = '--level 7 --alignment LG';

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'cli-'));
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));

/** Writes a string or a Buffer unchanged and any other `content` as JSON, and returns the file's path. */
export function writeInputFile(name, content) {
  const path = join(temporaryDirectory, name);
  writeFileSync(
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

/** Runs a command in this process. `commandText` is split at spaces, and `extraArgs` are not. */
export async function runCommand(commandText, ...extraArgs) {
  const [name, ...args] = commandText.split(' ');
  using writeSpy = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    const stdout = await COMMANDS[name]([...args, ...extraArgs]);
    return { stdout, stderr: writeSpy.mock.calls.flat().join('') };
  } catch (error) {
    if (error.name !== 'TurningError') throw error;
    return { errorMessage: error.message };
  }
}

export async function getOutput(commandText, ...extraArgs) {
  const { stdout, stderr, errorMessage } = await runCommand(commandText, ...extraArgs);
  expect(errorMessage ?? stderr).toBe('');
  return stdout;
}

export async function getJsonOutput(commandText, ...extraArgs) {
  return JSON.parse(await getOutput(`${commandText} --json`, ...extraArgs));
}

export async function getErrorMessage(commandText, ...extraArgs) {
  return (await runCommand(commandText, ...extraArgs)).errorMessage ?? 'no error';
}
