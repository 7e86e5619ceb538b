// The next attempt: its effect and odds, and the Roll button.
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { formatPercent } from '../../view-models/forecasts.js';
import { LIGHTS, listAttemptFields, WRENCH_DIRECTIONS } from '../../view-models/rule-sets.js';
import { ATTEMPT_OWNER } from '../assessment.js';
import { createAttemptSeed, recordAttempt } from '../attempt-log.js';
import { createOptions, type Field, summarizeValues } from '../fields.js';
import { getControlSelector, requestFocus } from '../focus.js';
import { capitalizeText } from '../format.js';
import { getPriestName } from '../roster.js';
import { DEFAULT_SETTINGS, type Settings } from '../state.js';
import { useStore } from '../store.js';
import { listRollPrompts, rollRemainingDice } from '../typed-rolls.js';
import { commitFight, undoLastStep } from '../undo.js';
import { Button, DisclosureButton, DisclosureContent, FieldList, IssueMessage, Panel } from './controls.js';
import { EffectOptions, OddsDetails, OddsSummary, RefusalMessage } from './odds.js';
import { RealDiceForm } from './real-dice-form.js';

/** Two activations of Roll within this time, with no change between them, are one. */
const REPEAT_INTERVAL_MS = 500;

export function AttemptPanel(): JSX.Element {
  const store = useStore();
  const { state, ruleSet, roster, priest, assessment, currentAssessment, changeState, changeSettings } =
    store;
  const { settings, fight, undoSteps } = state;
  const { prediction } = assessment;
  const lastRoll = useRef({ timeStamp: -Infinity, state });
  const priestName = getPriestName(fight, priest.id);
  const canRoll = prediction !== undefined && !prediction.forecast.refusalReason;

  const { typedRolls, usesRealDice } = settings;
  const attempt = canRoll ? prediction.attempt : undefined;
  const prompts = useMemo(
    () => (attempt && usesRealDice ? listRollPrompts(attempt, typedRolls) : []),
    [attempt, usesRealDice, typedRolls],
  );

  /** Uses the real dice that have been entered, and rolls any others. */
  const rollAttempt = ({ timeStamp }: Event): void => {
    const [issue] = currentAssessment.issues;
    const invalidPrompt = prompts.find(({ text, roll }) => text.trim() && !roll);
    const isRepeat =
      lastRoll.current.state === state && timeStamp - lastRoll.current.timeStamp < REPEAT_INTERVAL_MS;
    if (isRepeat) return;
    if (issue) store.revealIssue(issue);
    else if (!attempt) store.focusAfterRender('#attempt');
    else if (invalidPrompt) store.focusAfterRender(getControlSelector(invalidPrompt.key));
    else {
      const { result, source } = rollRemainingDice(
        attempt,
        typedRolls,
        createAttemptSeed(fight, settings.seed),
      );
      requestFocus('#result');
      changeState((current) => {
        const recorded = recordAttempt(current.fight, ruleSet, roster, result, source);
        const next = commitFight(
          { ...current, settings: { ...current.settings, typedRolls: {} } },
          recorded,
          `Attempt by ${priestName}`,
        );
        lastRoll.current = { timeStamp, state: next };
        return next;
      });
    }
  };
  const toggleRealDice = (): void => {
    if (!usesRealDice) requestFocus('#real-dice input');
    changeSettings({ usesRealDice: !usesRealDice, typedRolls: {} });
  };

  const attemptKeys = listAttemptFields(ruleSet.id);
  const fields = (
    [
      { key: 'modifier', label: "GM's modifier", placeholder: '0' },
      attemptKeys.includes('light') && { key: 'light', label: 'Light', options: createOptions(LIGHTS) },
      attemptKeys.includes('wrenchTo') &&
        prediction?.forecast.effect === 'wrench' && {
          key: 'wrenchTo',
          label: 'Wrench',
          options: createOptions(WRENCH_DIRECTIONS),
        },
      { key: 'seed', label: 'Seed', placeholder: 'random' },
    ] satisfies (Field<Settings> | false)[]
  ).filter((field) => field !== false);
  const undoLabel = undoSteps.at(-1)?.label;
  const rollLabel = prompts.some(({ roll }) => roll) ? 'Roll the rest' : 'Roll';
  const rollDetails = canRoll
    ? `${capitalizeText(prediction.forecast.title)}, ${formatPercent(prediction.forecast.odds.chance)}`
    : 'Unavailable';

  return (
    <Panel id="attempt" title="Attempt" aside={<p class="note">{priestName}</p>}>
      {prediction && prediction.options.length > 0 && <EffectOptions prediction={prediction} />}
      <div id="forecast">{canRoll ? <OddsSummary prediction={prediction} /> : <RefusalMessage />}</div>
      <div id="roll-bar">
        <button
          type="button"
          id="roll"
          class="primary"
          aria-disabled={!canRoll}
          data-once
          onClick={rollAttempt}
        >
          {rollLabel} <small aria-hidden="true">{rollDetails}</small>
        </button>
        <button type="button" aria-pressed={usesRealDice} onClick={toggleRealDice}>
          Real dice
        </button>
        <Button
          id="undo"
          label="Undo"
          ariaLabel={undoLabel ? `Undo: ${undoLabel}` : 'Undo'}
          isDisabled={!undoLabel}
          isRepeatable
          onClick={() => changeState(undoLastStep)}
        />
      </div>
      {usesRealDice && <RealDiceForm attempt={attempt} prompts={prompts} onComplete={rollAttempt} />}
      <div class="summary-row">
        <DisclosureButton id={ATTEMPT_OWNER} label="Options" />
        <p class="note">{summarizeValues<Settings>(fields, settings, DEFAULT_SETTINGS).join(' · ')}</p>
      </div>
      <DisclosureContent id={ATTEMPT_OWNER}>
        <FieldList<Settings>
          owner={ATTEMPT_OWNER}
          fields={fields}
          values={settings}
          onChange={(changes, _, controlName) => changeSettings(changes, controlName)}
        />
        {canRoll && <OddsDetails prediction={prediction} />}
      </DisclosureContent>
      {assessment.issues
        .filter(({ owner }) => owner === ATTEMPT_OWNER)
        .map((issue) => (
          <IssueMessage key={issue.field} issue={issue} label="GM's modifier" />
        ))}
      <p class="visually-hidden" role="status">
        {undoLabel && `Latest action: ${undoLabel}`}
      </p>
    </Panel>
  );
}
