import { build } from 'esbuild';

/**
 * Bundles the built package as a consumer's bundler would, for the comma-separated `importNames` or `*`.
 * Returns the minified code, and the paths of the modules that contribute to it.
 */
export async function bundleImports(importNames, specifier = 'turn-undead') {
  const clause = importNames === '*' ? '*' : `{ ${importNames} }`;
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export ${clause} from '${specifier}';`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const modulePaths = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  return { code: outputFiles[0].text, modulePaths };
}
