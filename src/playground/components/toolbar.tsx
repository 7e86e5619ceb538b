import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { nextChangeAt, type RuleSetId, ruleSets } from '../../unified/index.js';
import { startEncounter } from '../fight-actions.js';
import { formatClock } from '../format.js';
import { useStore } from '../store.js';
import { Button, Menu } from './controls.js';

export function Toolbar(): JSX.Element {
  const { state, view, ruleSet, roster, changeFight, changeSettings, changeView } = useStore();
  const { encounter, now } = state.fight;
  const nextTime = useMemo(() => nextChangeAt(encounter, now), [encounter, now]);
  const setClock = (time: number): boolean =>
    changeFight('Advance the clock', (fight) => ({ ...fight, now: time }));
  const clockSteps = {
    '1 round': ruleSet.secondsPerRound,
    ...(ruleSet.secondsPerRound < 10 ? { '1 min': 60 } : { '10 min': 600 }),
    '1 hour': 3600,
  };
  return (
    <header>
      <h1>Turn Undead</h1>
      <Menu
        name="ruleSet"
        label="Rules"
        value={ruleSet.id}
        options={ruleSets.map(({ id, name }) => [id, name])}
        onChange={(id) => changeSettings({ ruleSet: id as RuleSetId, effect: null })}
      />
      <p id="clock" role="timer" aria-label="Game time">
        {formatClock(now)}
      </p>
      <div id="clock-steps">
        {Object.entries(clockSteps).map(([label, seconds]) => (
          <Button key={label} label={`+${label}`} isRepeatable onClick={() => setClock(now + seconds)} />
        ))}
        <Button
          label="Next change"
          isDisabled={nextTime === null}
          onClick={() => setClock(nextTime as number)}
        />
      </div>
      <Button
        id="new-encounter"
        label="New encounter"
        onClick={() => changeFight('New encounter', (fight) => startEncounter(fight, roster))}
      />
      {view.errorMessage && (
        <div id="error" class="issue">
          <p role="alert">{view.errorMessage}</p>
          <Button label="Dismiss" onClick={() => changeView({ errorMessage: null })} />
        </div>
      )}
    </header>
  );
}
