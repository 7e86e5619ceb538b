// The list of systems. With result-adapters.ts, it is the only module above `systems/NAME/` that names them.
import type { Presenter } from '../core/presenter.js';
import type { System } from '../core/system.js';
import type { messages as classicMessages } from './classic/chat-card.js';
import { presenter as classicPresenter } from './classic/presenter.js';
import { system as classicSystem } from './classic/system.js';
import type * as classic from './classic/types.js';
import type { messages as fourTablesMessages } from './four-tables/chat-card.js';
import { presenter as fourTablesPresenter } from './four-tables/presenter.js';
import { system as fourTablesSystem } from './four-tables/system.js';
import type * as fourTables from './four-tables/types.js';
import type { messages as gurpsMessages } from './gurps/chat-card.js';
import { presenter as gurpsPresenter } from './gurps/presenter.js';
import { system as gurpsSystem } from './gurps/system.js';
import type * as gurps from './gurps/types.js';

export const SYSTEMS: readonly System[] = [fourTablesSystem, classicSystem, gurpsSystem];

/** By system name. They are listed apart from `SYSTEMS`, so that a bundle without a front end omits them. */
export const PRESENTERS: Readonly<Record<string, Presenter>> = {
  adnd: fourTablesPresenter,
  classic: classicPresenter,
  gurps: gurpsPresenter,
};

/** The id of a rule set in a unified attempt. */
export type RuleSetId = 'four-tables' | classic.TurningResult['edition'] | 'gurps';

/** A result of any rule set. `system` is `adnd` for the four tables, and `classic` for every rulebook. */
export type AnyResult = fourTables.TurningResult | classic.TurningResult | gurps.TurningResult;

/** A preview of any rule set. */
export type AnyPreview = fourTables.Preview | classic.Preview | gurps.Preview;

/** The odds of any rule set. */
export type AnyOdds = fourTables.Odds | classic.Odds | gurps.Odds;

/** Every rule set's priest fields. Which are required depends on the rule set. */
export type AnyPriestFields = Partial<fourTables.Priest> & Omit<gurps.Cleric, 'modifiers'>;

/** Every rule set's target fields. */
export type AnyTargetFields = fourTables.Target & Omit<gurps.Target, 'kind'>;

/** The attempt fields that only some rule sets read. */
export interface AnyAttemptFields
  extends Pick<fourTables.Attempt, 'light' | 'wrenchTo' | 'previous'>,
    Pick<classic.Attempt, 'alreadyTried'> {
  /** Changes to the four tables or to the edition. GURPS has none, and rejects them. */
  rules?: fourTables.Attempt['rules'] | classic.Attempt['rules'];
}

/** The key of a message that belongs to one rule set. */
export type SystemMessageKey = keyof (typeof fourTablesMessages &
  typeof classicMessages &
  typeof gurpsMessages);

/** Every attempt type, in the order of `withEncounter`'s overloads. */
export type Attempts = [
  classic.Attempt,
  fourTables.Attempt,
  classic.Attempt | fourTables.Attempt,
  fourTables.AttemptWithoutEffect,
  gurps.Attempt,
];
