// Replaces ../registry.ts in builds that a commercial game may ship.
import type { Presenter } from '../../core/presenter.js';
import type { System } from '../../core/system.js';
import { presenter as classicPresenter } from '../classic/presenter.js';
import { system as classicSystem } from '../classic/system.js';
import { presenter as fourTablesPresenter } from '../four-tables/presenter.js';
import { system as fourTablesSystem } from '../four-tables/system.js';

export const SYSTEMS: readonly System[] = [fourTablesSystem, classicSystem];

export const PRESENTERS: Readonly<Record<string, Presenter>> = {
  adnd: fourTablesPresenter,
  classic: classicPresenter,
};
