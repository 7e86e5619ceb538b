import { defineConfig, type Options } from 'tsup';
import { createNativeBuilds } from './src/build/native.js';
import {
  BASE_OPTIONS,
  createBundleOptions,
  createStandaloneOptions,
  MINIFY_OPTIONS,
  writeJsonFile,
} from './src/build/options.js';
import { createPageBuilds } from './src/build/page.js';
import { createTabletopBuilds } from './src/build/tabletops.js';

const ENTRY_POINTS = {
  index: 'src/index.ts',
  classic: 'src/systems/classic/index.ts',
  gurps: 'src/systems/gurps/index.ts',
  unified: 'src/unified/index.ts',
  rpc: 'src/rpc/index.ts',
};

const LIBRARY_FILES = [
  'src/**/*.ts',
  '!src/{build,cli,hosts,native,playground,view-models}',
  '!src/bundle.ts',
  '!src/systems/without-gurps',
  '!**/*.d.ts',
];

// A consumer's compiler can name a type only through an entry point that it has loaded, and one entry
// point's types refer to another's. These imports make it load all of them.
const DECLARATION_IMPORTS = Object.keys(ENTRY_POINTS)
  .map((name) => `import './${name}.js';`)
  .join('\n');

function createScriptBuilds(name: string, format: 'iife' | 'esm'): Options[] {
  const globalName = 'TurnUndead';
  return [
    createStandaloneOptions(name, 'src/bundle.ts', format, { globalName }),
    createStandaloneOptions(`${name}.min`, 'src/bundle.ts', format, { globalName, ...MINIFY_OPTIONS }),
  ];
}

/** `BUILD=page,cli npx tsup` builds only the named parts. The default is all of them. */
const PARTS: Record<string, () => Options[] | Promise<Options[]>> = {
  // One file per module, so that a consumer's bundler can drop whole modules with their schemas.
  library: () => [{ ...BASE_OPTIONS, entry: LIBRARY_FILES, format: 'esm', bundle: false }],
  // Node loads a few large files several times as fast as zod's many small ones.
  // Shared chunks give every entry point the same error class.
  node: () => [createBundleOptions({ entry: ENTRY_POINTS, outDir: 'dist/node', splitting: true })],
  types: () => [
    { ...BASE_OPTIONS, entry: ENTRY_POINTS, format: 'esm', dts: { only: true, banner: DECLARATION_IMPORTS } },
  ],
  async schema() {
    // A dynamic import, because loading the module creates a TypeScript program.
    const { createJsonSchema } = await import('./src/build/json-schema.js');
    writeJsonFile('dist/schema.json', createJsonSchema());
    return [];
  },
  cli: () => [createBundleOptions({ entry: { cli: 'src/cli/main.ts' }, target: 'node26' })],
  bundles: () => [
    ...createScriptBuilds('turn-undead.global', 'iife'),
    ...createScriptBuilds('turn-undead.bundle', 'esm'),
  ],
  tabletops: createTabletopBuilds,
  page: createPageBuilds,
  native: createNativeBuilds,
};

export default defineConfig(async () => {
  const partNames = process.env.BUILD ? process.env.BUILD.split(',') : Object.keys(PARTS);
  const builds = partNames.map((name) => {
    const createBuilds = PARTS[name];
    if (!createBuilds) throw new Error(`BUILD: got "${name}"; expected ${Object.keys(PARTS).join(', ')}`);
    return createBuilds();
  });
  return (await Promise.all(builds)).flat();
});
