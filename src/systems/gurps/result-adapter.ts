import type { ResultAdapter } from '../../core/system.js';
import { buildCard, isHarmed, messages } from './chat-card.js';
import { encounterAdapter } from './encounter-adapter.js';
import { attemptSchema, clericSchema, resultSchema, targetSchema, type ValidatedResult } from './schema.js';

export const resultAdapter = {
  name: 'gurps',
  inputs: { attempt: attemptSchema, actor: clericSchema, target: targetSchema },
  resultSchema,
  messages,
  buildCard,
  summarizeResult: ({ outcome, cleric, targets }) => ({
    outcome,
    priestId: cleric.id,
    targets: targets.map((target) => ({
      id: target.id,
      affected: isHarmed(target),
      destroyed: target.status === 'destroyed',
      damage: target.damage,
    })),
  }),
  encounterAdapter,
} satisfies ResultAdapter<ValidatedResult>;
