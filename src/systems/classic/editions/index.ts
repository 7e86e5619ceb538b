import { createFrozenCopy } from '../../../core/collections.js';
import type { Editions } from '../types.js';
import { ADND_1E } from './adnd1e.js';
import { ADND_2E } from './adnd2e.js';
import { BASIC_FANTASY } from './basic-fantasy.js';
import { BX } from './bx.js';
import { OSRIC } from './osric.js';

export const EDITIONS: Editions = {
  adnd2e: ADND_2E,
  adnd1e: ADND_1E,
  osric: OSRIC,
  bx: BX,
  'basic-fantasy': BASIC_FANTASY,
};

/** The five editions as frozen data. Any of an edition's keys can be replaced through an attempt's `rules`. */
export const editions: Editions = /* @__PURE__ */ createFrozenCopy(EDITIONS);
