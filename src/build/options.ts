// The tsup options and file helpers that the build parts share.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Options } from 'tsup';

const GURPS_NOTICE = "The GURPS rule is Robert Herneson's (1998), offered for not-for-profit use.";

/** ES2020 is the newest syntax that Roll20's sandbox and embedded engines run. */
export const BASE_OPTIONS: Options = { target: 'es2020', silent: true };

export const MINIFY_OPTIONS: Options = {
  // terser's output is about 4% smaller, gzipped, than esbuild's.
  minify: 'terser',
  terserOptions: { ecma: 2020, compress: { passes: 2 } },
};

interface BannerOptions {
  /** `false` for a bundle that contains no GURPS rules. */
  includesGurps?: boolean;
  /** Bundled packages besides zod and seedrandom. Each must have a LICENSE file. */
  extraPackages?: readonly string[];
}

/** The value of tsup's `banner` option: a comment with the licence of each bundled package. */
export function createLicenseBanner({ includesGurps = true, extraPackages = [] }: BannerOptions = {}): {
  js: string;
} {
  const readText = (path: string): string => readFileSync(path, 'utf8').trim();
  // seedrandom ships its licence only at the end of its README.
  const seedrandomReadme = readText('node_modules/seedrandom/README.md');
  const notices = [
    ...(includesGurps ? [GURPS_NOTICE] : []),
    `turn-undead\n\n${readText('LICENSE')}`,
    `seedrandom\n\n${seedrandomReadme.slice(seedrandomReadme.lastIndexOf('Copyright'))}`,
    ...['zod', ...extraPackages].map((name) => `${name}\n\n${readText(`node_modules/${name}/LICENSE`)}`),
  ];
  return { js: `/*!\n${notices.join('\n\n')}\n*/` };
}

/** Options for an ES module that includes the runtime dependencies and their licences. */
export function createBundleOptions(overrides: Options): Options {
  return {
    ...BASE_OPTIONS,
    format: 'esm',
    noExternal: [/^(zod|seedrandom)/],
    splitting: false,
    banner: createLicenseBanner(),
    ...overrides,
  };
}

/** Options that bundle `sourcePath` into `dist/${outputName}.js`, for a host without Node or a bundler. */
export function createStandaloneOptions(
  outputName: string,
  sourcePath: string,
  format: 'iife' | 'esm',
  overrides: Options = {},
): Options {
  return createBundleOptions({
    entry: { [outputName]: sourcePath },
    format,
    platform: 'browser',
    outExtension: () => ({ js: '.js' }),
    // Omits the leading "use strict": Roll20 concatenates all scripts, and a strict `eval` scopes its `var`.
    esbuildOptions: (options) => Object.assign(options, { tsconfig: undefined, tsconfigRaw: {} }),
    ...overrides,
  });
}

/** Writes `value` to `path` as JSON, creating the parent directory if it is missing. */
export function writeJsonFile(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(value, null, 1)}\n`);
}

/** Replaces the two lists of rule sets, which are the only importers of the GURPS rule. */
export const WITHOUT_GURPS_PLUGIN: Plugin = {
  name: 'without-gurps',
  setup(build) {
    for (const name of ['registry', 'result-adapters']) {
      build.onResolve({ filter: new RegExp(`/systems/${name}\\.js$`) }, () => ({
        path: resolve(`src/systems/without-gurps/${name}.ts`),
      }));
    }
  },
};
