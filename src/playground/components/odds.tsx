// The next attempt's odds, or the reason why it is refused.
import type { JSX } from 'preact';
import { formatPercent } from '../../view-models/forecasts.js';
import type { Prediction } from '../assessment.js';
import { requestFocus } from '../focus.js';
import {
  capitalizeText,
  formatClock,
  formatExpectedCount,
  getOutcomeLabel,
  listOutcomeOdds,
} from '../format.js';
import { getPriestName } from '../roster.js';
import { useStore } from '../store.js';
import { Button } from './controls.js';

const MAX_DISTRIBUTION_ROWS = 16;

export function EffectOptions({
  prediction: { options, forecast },
}: {
  prediction: Prediction;
}): JSX.Element {
  const { changeSettings } = useStore();
  return (
    <fieldset id="effects" aria-label="Effect">
      {options.map(({ effect, odds }) => (
        <label key={effect} class={odds.chance > 0 ? undefined : 'unusable'}>
          <input
            type="radio"
            name="effect"
            value={effect}
            checked={effect === forecast.effect && !odds.refusal}
            disabled={odds.refusal !== undefined}
            onChange={() => changeSettings({ effect })}
          />
          <b>{capitalizeText(effect)}</b>{' '}
          <small>{odds.refusal ? 'unavailable' : formatPercent(odds.chance)}</small>
        </label>
      ))}
    </fieldset>
  );
}

export function OddsSummary({
  prediction: { forecast, targetsById },
}: {
  prediction: Prediction;
}): JSX.Element {
  const { roster } = useStore();
  const candidates = roster.creatures.filter(({ id }) => targetsById.get(id)?.chance);
  const outcomes = listOutcomeOdds(forecast.targets, getOutcomeLabel(forecast.title, candidates));
  const expectations = outcomes.map(
    ({ label, expectedCount }) => `${formatExpectedCount(expectedCount)} ${label}`,
  );
  return (
    <>
      <strong>{formatPercent(forecast.odds.chance)}</strong>
      <p>
        chance of success
        <small>
          {outcomes.length > 0 ? ` On average ${expectations.join(' and ')}` : ' No creature can be affected'}
        </small>
      </p>
    </>
  );
}

export function RefusalMessage(): JSX.Element {
  const { state, priest, assessment, changeFight } = useStore();
  const retryAt = priest.snapshot?.retryAt;
  if (assessment.issues.length > 0) return <p>No attempt until the marked field is corrected.</p>;
  if (priest.isDead) return <p>No attempt, as {getPriestName(state.fight, priest.id)} is dead.</p>;
  const waitForRetry = (): void => {
    requestFocus('#roll');
    changeFight('Advance the clock', (fight) => ({ ...fight, now: retryAt as number }));
  };
  return (
    <>
      <p>
        No attempt, as {assessment.prediction?.forecast.refusalReason}.
        {retryAt && <b> The next attempt is at {formatClock(retryAt)}.</b>}
      </p>
      {retryAt && <Button label="Wait" onClick={waitForRetry} />}
    </>
  );
}

/** The modifiers, and the chance of affecting at least each number of creatures. */
export function OddsDetails({ prediction: { forecast } }: { prediction: Prediction }): JSX.Element {
  const { preview, odds } = forecast;
  const distribution = 'affected' in odds ? odds.affected : [];
  const maximumCount = distribution.findLastIndex((chance) => chance > 0);
  const interval = Math.ceil(maximumCount / MAX_DISTRIBUTION_ROWS);
  const rows = distribution.flatMap((_, count) => {
    if (count === 0 || count > maximumCount || (count - 1) % interval !== 0) return [];
    const chance = 1 - distribution.slice(0, count).reduce((sum, value) => sum + value, 0);
    return [{ count, chance }];
  });
  const modifiers = preview.modifiers.map(({ label, value }) => `${label} ${value < 0 ? '' : '+'}${value}`);
  return (
    <>
      {modifiers.length > 0 && <p class="note">Modifiers: {modifiers.join(', ')}</p>}
      {rows.length > 0 && (
        <ul class="distribution" aria-label="Chance of affecting at least a number of creatures">
          {rows.map(({ count, chance }) => (
            <li key={count}>
              <span>{count} or more</span> <span class="bar" style={{ '--fraction': `${chance}` }} />{' '}
              {formatPercent(chance)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
