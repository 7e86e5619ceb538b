import type { ResultAdapter } from '../../core/system.js';
import { summarizeConditions } from '../../core/validation/result-schemas.js';
import { buildCard, messages } from './chat-card.js';
import { encounterAdapter } from './encounter-adapter.js';
import { attemptSchema, priestSchema, resultSchema, targetSchema, type ValidatedResult } from './schema.js';

export const resultAdapter = {
  name: 'classic',
  inputs: { attempt: attemptSchema, actor: priestSchema, target: targetSchema },
  resultSchema,
  messages,
  buildCard,
  summarizeResult: summarizeConditions,
  encounterAdapter,
} satisfies ResultAdapter<ValidatedResult>;
