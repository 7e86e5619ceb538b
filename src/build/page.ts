// Builds dist/playground.html.
import { hash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { createLicenseBanner, createStandaloneOptions } from './options.js';

function computeCspHash(code: string): string {
  return `'sha256-${hash('sha256', code, 'base64')}'`;
}

/** A single file that opens from disk. Its CSP allows only the inline `script` and `style`. */
function renderPage(script: string, style: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${computeCspHash(script)}; style-src ${computeCspHash(style)}; img-src data:">
<title>Turn Undead</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body></body>
</html>
`;
}

async function writePage(): Promise<void> {
  // Browsers normalize CRLF to LF before they compute a CSP hash.
  const readText = (path: string): string => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const html = renderPage(readText('dist/playground.js'), readText('src/playground/style.css'));
  writeFileSync('dist/playground.html', html);
  rmSync('dist/playground.js');
}

export function createPageBuilds(): Options[] {
  return [
    createStandaloneOptions('playground', 'src/playground/main.tsx', 'esm', {
      target: 'es2024',
      minify: true,
      banner: createLicenseBanner({ extraPackages: ['preact', 'fflate'] }),
      esbuildOptions: (options) => Object.assign(options, { jsx: 'automatic', jsxImportSource: 'preact' }),
      onSuccess: writePage,
    }),
  ];
}
