// One Chromium for each test file that imports this module.
import { afterAll, beforeAll } from 'vitest';
import { launchChromium } from './browser-launch.js';

export let browser = null;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());
