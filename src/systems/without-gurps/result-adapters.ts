// Replaces ../result-adapters.ts in builds that a commercial game may ship.
import type { ResultAdapter } from '../../core/system.js';
import { resultAdapter as classic } from '../classic/result-adapter.js';
import { resultAdapter as fourTables } from '../four-tables/result-adapter.js';

export const RESULT_ADAPTERS: readonly ResultAdapter[] = [fourTables, classic];
