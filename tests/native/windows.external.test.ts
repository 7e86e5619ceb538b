import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { handleRpc } from '../../src/rpc/index.js';
import { DEEP_ARRAY, METHOD_REQUESTS, VECTOR_REQUESTS } from './requests.js';
import { copyNativeDirectory, getToolPath, runProgram, sendRequests } from './support.js';

describe.runIf(existsSync(getToolPath('quickjs-source/.installed')))('the Windows DLL, under wine', () => {
  let directory = '';
  let env = {};

  beforeAll(async () => {
    directory = copyNativeDirectory();
    // The overrides stop wine from offering to download Mono and Gecko, and from adding desktop entries.
    const overrides = 'mscoree,mshtml,winemenubuilder.exe=';
    env = {
      WINEPREFIX: join(directory, 'wine'),
      WINEDEBUG: '-all',
      WINEDLLOVERRIDES: overrides,
      DISPLAY: '',
    };
    await runProgram(directory, 'make', [`QUICKJS_SOURCE=${getToolPath('quickjs-source')}`, 'WINDOWS=1']);
    const sources = [resolve('tests/native/rpc_driver.c'), 'turn_undead.dll'];
    await runProgram(directory, 'x86_64-w64-mingw32-gcc', ['-I.', ...sources, '-static', '-lpthread']);
  }, 600_000);

  afterAll(async () => {
    await runProgram(directory, 'wineserver', ['--wait'], { env });
    rmSync(directory, { recursive: true });
  });

  test("survives deep nesting, and then gives Node's response to every test vector and method", async () => {
    const requests = [...VECTOR_REQUESTS, ...METHOD_REQUESTS];
    const [error, ...responses] = await sendRequests(
      directory,
      [DEEP_ARRAY, ...requests],
      ['wine', 'a.exe'],
      env,
    );
    expect(JSON.parse(error).error.code).toBe(-32700);
    expect(responses).toEqual(requests.map(handleRpc));
  });

  test("needs only Windows's own DLLs", async () => {
    const { stdout } = await runProgram(directory, 'x86_64-w64-mingw32-objdump', ['-p', 'turn_undead.dll']);
    expect(stdout.match(/(?<=DLL Name: )\S+/g)).toEqual(['KERNEL32.dll', 'msvcrt.dll']);
  });
});
