// Runs each binding's example in its runtime, by the steps in docs/native.md, and then its test in bindings/.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seededDice } from '../../src/index.js';
import { compileProgram, copyNativeDirectory, getToolPath, QUICKJS_ARGUMENT, runProgram } from './support.js';

const directory = copyNativeDirectory();
const getPath = (...segments) => join(directory, ...segments);
const env = {
  HOME: directory,
  XDG_DATA_HOME: directory,
  XDG_CONFIG_HOME: directory,
  XDG_CACHE_HOME: directory,
  SDL_VIDEODRIVER: 'dummy',
};

async function runInDirectory(subdirectory, program, args, extraEnv = {}) {
  return runProgram(getPath(subdirectory), program, args, { env: { ...env, ...extraEnv } });
}

function copyTestFiles(subdirectory, testFileName) {
  cpSync(getPath('libturn_undead.so'), getPath(subdirectory, 'libturn_undead.so'));
  cpSync(join('tests/native/bindings', testFileName), getPath(subdirectory, testFileName));
}

/** Writes the `language` sample of docs/native.md to `path`, and returns the output that the page shows. */
function writeSample(language, path, wrapCode = (code) => code) {
  const pattern = new RegExp(`^\`{3}${language}\\n([^\`]+)\`{3}\\n\\n\`{3}text\\n([^\`]+)`, 'm');
  const [, code, expectedOutput] = pattern.exec(readFileSync('docs/native.md', 'utf8'));
  writeFileSync(getPath(path), wrapCode(code));
  return expectedOutput;
}

// By 2nd edition's Table 61, level 6 destroys a skeleton, and needs 7 for a wight and 19 for a spectre.
// At level 10 the wight's cell is D, so it obeys an evil priest absolutely, and the spectre needs 7.
// The skeleton would obey too, if the loaded encounter did not have it destroyed.
const EXPECTED_OUTPUT = `round 1: 101 destroyed
round 1: 102 flee
round 2: 101 destroyed
round 2: 102 obey
round 2: 103 assist
`;

beforeAll(() => runProgram(directory, 'make', [QUICKJS_ARGUMENT]));
afterAll(() => rmSync(directory, { recursive: true }));

test("the examples' seed gives the checks that EXPECTED_OUTPUT assumes", () => {
  const dice = seededDice('crypt');
  const [firstCheck] = dice.roll({ purpose: 'check', count: 1, sides: 20 });
  dice.roll({ purpose: 'pool', count: 2, sides: 6 });
  const [secondCheck] = dice.roll({ purpose: 'check', count: 1, sides: 20 });
  expect(Math.min(firstCheck, secondCheck)).toBeGreaterThanOrEqual(7);
  expect(firstCheck).toBeLessThan(19);
});

test("the docs' C sample", async () => {
  const expectedOutput = writeSample('c', 'sample.c');
  await compileProgram(directory, getPath('sample.c'), 'sample');
  expect((await runInDirectory('.', './sample')).stdout).toBe(expectedOutput);
});

describe('Python', () => {
  beforeAll(() => copyTestFiles('python', 'test_binding.py'));
  // A version manager's python3 needs the real home directory.
  const runPython = (fileName) => runProgram(getPath('python'), 'python3', [fileName]);

  test('the example', async () => {
    expect((await runPython('example.py')).stdout).toBe(EXPECTED_OUTPUT);
  });

  test("the docs' sample", async () => {
    const expectedOutput = writeSample('python', 'python/sample.py');
    expect((await runPython('sample.py')).stdout).toBe(expectedOutput);
  });

  test('the binding', async () => {
    expect((await runPython('test_binding.py')).stderr).toMatch(/Ran 4 tests.*OK/s);
  });
});

describe('LÖVE', () => {
  beforeAll(() => copyTestFiles('love', 'test_binding.lua'));

  test('the example', async () => {
    expect((await runInDirectory('.', 'love', ['love'])).stdout).toBe(EXPECTED_OUTPUT);
  });

  test('the example as a .love archive', async () => {
    const fileNames = ['main.lua', 'conf.lua', 'turn_undead.lua'];
    await runProgram(getPath('love'), 'python3', ['-m', 'zipfile', '-c', '../example.love', ...fileNames]);
    expect((await runInDirectory('.', 'love', ['example.love'])).stdout).toBe(EXPECTED_OUTPUT);
  });

  test("the docs' sample", async () => {
    const expectedOutput = writeSample('lua', 'love/sample.lua');
    expect((await runInDirectory('love', 'luajit', ['sample.lua'])).stdout).toBe(expectedOutput);
  });

  test.each(['dkjson', 'cjson'])('the binding, with %s', async (jsonModule) => {
    expect((await runInDirectory('love', 'luajit', ['test_binding.lua', jsonModule])).stdout).toBe(
      'passed\n',
    );
  });
});

describe('C#', () => {
  test("the example and the docs' sample, in .NET", async () => {
    const dotnetEnv = {
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
      DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
      DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
      DOTNET_LTTNG: '0',
      DOTNET_NOLOGO: '1',
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    };
    const runDotnet = (...args) =>
      runInDirectory('csharp', getToolPath('dotnet/lib/dotnet/dotnet'), args, dotnetEnv);
    // The example has no dependencies, so a local package source keeps the build offline.
    const runProject = async () => {
      await runDotnet('build', '--source', '.', '--disable-build-servers', '-warnaserror');
      return (await runDotnet('run', '--no-build')).stdout;
    };
    expect(await runProject()).toBe(EXPECTED_OUTPUT);
    const expectedOutput = writeSample('csharp', 'csharp/Example.cs');
    expect(await runProject()).toBe(expectedOutput);
  });

  test("the binding, in Mono, from which Unity's runtime derives", async () => {
    copyTestFiles('mono', 'BindingTest.cs');
    await runInDirectory('mono', 'mcs', [
      '-warnaserror',
      '-codepage:utf8',
      'BindingTest.cs',
      '../csharp/TurnUndeadEngine.cs',
    ]);
    expect((await runInDirectory('mono', 'mono', ['BindingTest.exe'])).stdout).toBe('passed\n');
  });
});

describe.runIf(existsSync(getToolPath('godot/.installed')))('Godot 4', () => {
  const godotPath = getToolPath('godot/godot');
  const runGodot = (...args) => runInDirectory('godot', godotPath, ['--headless', '--no-header', ...args]);

  beforeAll(async () => {
    await runInDirectory('.', 'make', [
      QUICKJS_ARGUMENT,
      `GODOT=${godotPath}`,
      'CFLAGS=-O2 -Wall -Werror',
      'godot',
    ]);
    for (const fileName of ['test_binding.gd', 'export_presets.cfg']) {
      cpSync(join('tests/native/bindings', fileName), getPath('godot', fileName));
    }
    // A headless import crashes on exit if it discovers an extension: godotengine/godot#111048.
    mkdirSync(getPath('godot/.godot'));
    writeFileSync(
      getPath('godot/.godot/extension_list.cfg'),
      'res://addons/turn_undead/turn_undead.gdextension\n',
    );
    await runGodot('--import');
  });

  test('the example', async () => {
    expect(await runGodot('--quit')).toEqual({ stdout: EXPECTED_OUTPUT, stderr: '' });
  });

  test('the example as a release export, with no PATH', async () => {
    symlinkSync(getToolPath('godot/usr/bin/godot-template-release'), getPath('template'));
    mkdirSync(getPath('export'));
    await runGodot('--export-release', 'Linux', '../export/game.x86_64');
    // Godot finds game.pck by the running executable's path, which here is the dynamic loader's.
    const libraryDirectory = getToolPath('godot/usr/lib/x86_64-linux-gnu');
    cpSync(join(libraryDirectory, 'ld-linux-x86-64.so.2'), getPath('export/game'));
    const loaderArgs = ['--library-path', `${libraryDirectory}:${libraryDirectory}/pulseaudio`];
    const args = [...loaderArgs, './game.x86_64', '--headless', '--no-header', '--quit'];
    expect((await runInDirectory('export', './game', args, { PATH: '' })).stdout).toBe(EXPECTED_OUTPUT);
  });

  test("the docs' sample", async () => {
    const wrapCode = (code) => `extends SceneTree\nfunc _init():\n${code.replace(/^/gm, '\t')}`;
    const expectedOutput = writeSample('gdscript', 'godot/sample.gd', wrapCode);
    expect((await runGodot('--script', 'sample.gd', '--quit')).stdout).toBe(expectedOutput);
  });

  test('the binding preserves ids and integers, and reports errors', async () => {
    const { stdout, stderr } = await runGodot('--script', 'test_binding.gd', '--quit');
    expect(JSON.parse(stdout)).toEqual({
      thread_result: '4',
      has_same_result_ids: true,
      has_same_snapshot_ids: true,
      priest_id: '1',
      check_roll: '20',
      undone_targets: [],
      error_result: null,
      error_code: -32602,
      null_result: null,
      last_error: {},
      variant_call: -32600,
    });
    expect(stderr.match(/(ERROR|WARNING).*/g)).toEqual([expect.stringMatching(/requiredRoll: .*"XI"/)]);
  });
});
