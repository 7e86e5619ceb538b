export const KINDS = ['undead', 'other'] as const;
/** A target's category. Only `undead` can be affected. */
export type Kind = (typeof KINDS)[number];

export const REFUSALS = ['no-symbol', 'not-concentrating', 'faith-too-low', 'no-targets'] as const;
/** Why the rules forbid an attempt. `no-targets` occurs only in results stored by 0.2.0 or earlier. */
export type Refusal = (typeof REFUSALS)[number];

/** Why a target is excluded before any die is rolled. */
const EXCLUSIONS = ['not-attempted', 'already-destroyed', 'immune', 'out-of-arc'] as const;
/** Why a target is excluded before any die is rolled. */
export type Exclusion = (typeof EXCLUSIONS)[number];

export const STATUSES = ['destroyed', 'affected', 'resisted', 'faith-failed', ...EXCLUSIONS] as const;
/** A target's outcome, with its reason. */
export type Status = (typeof STATUSES)[number];

export const CRITICALS = ['success', 'failure'] as const;
/** Whether a critical roll was a success or a failure. */
export type Critical = (typeof CRITICALS)[number];

/** The purpose of a roll in the GURPS rule. */
export type Purpose = 'faith' | 'contest' | 'will';
