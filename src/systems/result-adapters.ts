// The rule sets without their tables, which chat and encounters do not need.
import type { ResultAdapter } from '../core/system.js';
import { resultAdapter as classic } from './classic/result-adapter.js';
import { resultAdapter as fourTables } from './four-tables/result-adapter.js';
import { resultAdapter as gurps } from './gurps/result-adapter.js';

export const RESULT_ADAPTERS: readonly ResultAdapter[] = [fourTables, classic, gurps];
