// The state and the values derived from it, for the components. Every change is written to the address.
import { createContext } from 'preact';
import { useCallback, useContext, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type RuleSet, TurningError } from '../unified/index.js';
import { resolveRuleSet } from '../view-models/rule-sets.js';
import { type Assessment, assessAttempt, type FieldIssue } from './assessment.js';
import { getControlSelector, recordFocusScopes, requestFocus } from './focus.js';
import { formatLink, MAX_LINK_LENGTH } from './link.js';
import { type Creature, createRoster, findPriest, type Roster, type RosterPriest } from './roster.js';
import { ActionError } from './roster-actions.js';
import type { Fight, Settings, State } from './state.js';
import { commitFight } from './undo.js';

/** For a larger roster, the odds are recomputed when typing pauses for `DEBOUNCE_MS`. */
const MAX_CREATURES_PER_KEYSTROKE = 500;
const DEBOUNCE_MS = 400;

/** The state that a link does not store. */
export interface View {
  /** The selected creatures' ids, all of one group, or the id of the priest to move on the map. */
  readonly selectedIds: ReadonlySet<string>;
  /** The ids of the open disclosures. */
  readonly openSections: ReadonlySet<string>;
  /** The control that is being typed in. New issues are withheld until it is left. */
  readonly typingControl: string | null;
  readonly errorMessage: string | null;
}

export interface Store {
  readonly state: State;
  readonly view: View;
  readonly ruleSet: RuleSet;
  readonly roster: Roster;
  /** The priest who makes the next attempt. */
  readonly priest: RosterPriest;
  readonly selection: readonly Creature[];
  /** The assessment to show, which is an earlier one while a field is incomplete. */
  readonly assessment: Assessment;
  /** The assessment to roll with. */
  readonly currentAssessment: Assessment;
  /** Consecutive changes with one `controlName` are one entry of the browser's history. Returns `false` if refused. */
  changeState(update: (state: State) => State, controlName?: string): boolean;
  changeFight(label: string, update: (fight: Fight) => Fight, controlName?: string): boolean;
  changeSettings(changes: Partial<Settings>, controlName?: string): void;
  changeView(changes: Partial<View>): void;
  /** Renders, and then focuses the first match of `selector`. */
  focusAfterRender(selector: string): void;
  /** Opens the section that has the issue's field, and focuses the field. */
  revealIssue(issue: FieldIssue): void;
}

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

/** Returns an error message if the address cannot take `state`. */
function writeLink(state: State, replacesEntry: boolean): string | null {
  const link = formatLink(state);
  if (link.length > MAX_LINK_LENGTH)
    return 'The fight is too large for a link, so a reload will lose the latest changes.';
  try {
    history[replacesEntry ? 'replaceState' : 'pushState'](null, '', link);
    return null;
  } catch {
    return 'The browser refused to update the link. The next change will try again.';
  }
}

/** While `isDebounced`, returns the previous value until `value` has been unchanged for `DEBOUNCE_MS`. */
function useDebouncedValue<Value>(value: Value, isDebounced: boolean): Value {
  const latest = useRef(value);
  const [, forceRender] = useState({});
  if (!isDebounced) latest.current = value;
  useEffect(() => {
    if (latest.current === value) return undefined;
    const timeoutId = setTimeout(() => {
      latest.current = value;
      forceRender({});
    }, DEBOUNCE_MS);
    return () => clearTimeout(timeoutId);
  }, [value, isDebounced]);
  return latest.current;
}

export function useCreateStore(initialState: State): Store {
  const [state, setState] = useState(initialState);
  const [view, setView] = useState<View>({
    selectedIds: new Set(),
    openSections: new Set(),
    typingControl: null,
    errorMessage: null,
  });
  const latest = useRef({ state, controlName: undefined as string | undefined });

  const { fight, settings } = state;
  const { effect, modifier, light, wrenchTo } = settings;
  const ruleSet = resolveRuleSet(settings.ruleSet);
  const roster = useMemo(() => createRoster(fight, ruleSet), [fight, ruleSet]);
  const priest = findPriest(roster, settings.priestId);
  const computeAssessment = useCallback(
    () => assessAttempt(fight, ruleSet, roster, priest, { effect, modifier, light, wrenchTo }),
    [fight, ruleSet, roster, priest, effect, modifier, light, wrenchTo],
  );
  const defersAssessment =
    view.typingControl !== null && roster.creatures.length > MAX_CREATURES_PER_KEYSTROKE;
  const debouncedCompute = useDebouncedValue(computeAssessment, defersAssessment);
  const currentAssessment = useMemo(debouncedCompute, [debouncedCompute]);
  const shownAssessment = useRef(currentAssessment);
  if (view.typingControl === null || currentAssessment.issues.length === 0)
    shownAssessment.current = currentAssessment;
  const selection = useMemo(
    () => roster.creatures.filter(({ id }) => view.selectedIds.has(id)),
    [roster, view.selectedIds],
  );

  const changeView: Store['changeView'] = (changes) => {
    recordFocusScopes();
    setView((current) => ({ ...current, ...changes }));
  };
  const changeState: Store['changeState'] = (update, controlName) => {
    try {
      const next = update(latest.current.state);
      const errorMessage = writeLink(
        next,
        controlName !== undefined && controlName === latest.current.controlName,
      );
      latest.current = { state: next, controlName };
      setState(next);
      changeView({ errorMessage });
      return true;
    } catch (error) {
      if (!(error instanceof ActionError || error instanceof TurningError)) throw error;
      changeView({ errorMessage: error.message });
      return false;
    }
  };
  return {
    state,
    view,
    ruleSet,
    roster,
    priest,
    selection,
    assessment: shownAssessment.current,
    currentAssessment,
    changeState,
    changeView,
    changeFight: (label, update, controlName) =>
      changeState((current) => commitFight(current, update(current.fight), label, controlName), controlName),
    changeSettings: (changes, controlName) =>
      changeState((current) => ({ ...current, settings: { ...current.settings, ...changes } }), controlName),
    focusAfterRender(selector) {
      requestFocus(selector);
      changeView({ typingControl: null });
    },
    revealIssue({ owner, groupKey, field }) {
      const isCreature = groupKey !== undefined && owner !== groupKey;
      requestFocus(getControlSelector(`${owner}.${field}`));
      changeView({
        openSections: new Set(view.openSections).add(isCreature ? 'selection' : owner),
        ...(isCreature && { selectedIds: new Set([owner]) }),
      });
    },
  };
}
