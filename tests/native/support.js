// Builds and runs copies of dist/native/, with the programs that .ci/install provides.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const TOOLS_DIRECTORY = process.env.TURN_UNDEAD_TOOLS ?? join(homedir(), '.cache/turn-undead');

export const getToolPath = (path) => join(TOOLS_DIRECTORY, path);
export const QUICKJS_ARGUMENT = `QUICKJS=${getToolPath('quickjs')}`;

export const formatRequest = (method, params) => JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });

/** Returns `{ stdout, stderr }`, and rejects if the exit status is not 0. `env` extends the environment. */
export function runProgram(cwd, program, args = [], { env, input } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 29 };
  const execution = promisify(execFile)(program, args, options);
  // A program that exits early is reported by its exit status, not by EPIPE.
  execution.child.stdin.on('error', () => {}).end(input);
  return execution;
}

/** Returns a temporary copy of dist/native/, which the caller deletes. */
export function copyNativeDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'turn-undead-native-'));
  cpSync('dist/native', directory, { recursive: true });
  return directory;
}

/** Compiles the C file `sourcePath` to `outputName` in `directory`, against the library there. */
export function compileProgram(directory, sourcePath, outputName) {
  const linkerFlags = ['-L.', '-lturn_undead', '-lpthread', `-Wl,-rpath,${directory}`];
  return runProgram(directory, 'cc', ['-g', '-I.', '-o', outputName, resolve(sourcePath), ...linkerFlags]);
}

/** Sends `requests`, as strings or buffers, to a build of rpc_driver.c, and returns a response for each. */
export async function sendRequests(directory, requests, [program, ...args] = ['./rpc_driver'], env = {}) {
  const input = Buffer.concat(requests.flatMap((request) => [Buffer.from(request), Buffer.from('\n')]));
  const { stdout } = await runProgram(directory, program, args, { input, env });
  return stdout.split(/\r?\n/).slice(0, -1);
}
