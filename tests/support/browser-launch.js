// Starts the installed browsers, for the tests and the benchmark.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The path of the first of `names` that is on `PATH`. */
export function findProgram(...names) {
  const directories = process.env.PATH.split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

export function findChromium() {
  return process.env.CHROMIUM ?? findProgram('chromium');
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--disable-gpu'],
  });
}
