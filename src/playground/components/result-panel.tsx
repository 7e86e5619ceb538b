// The latest attempt's outcome, and the log of all attempts.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatPlayerText } from '../attempt-log.js';
import { requestFocus } from '../focus.js';
import { formatClock } from '../format.js';
import { getPriestName } from '../roster.js';
import type { LogEntry } from '../state.js';
import { useStore } from '../store.js';
import { undoLastStep } from '../undo.js';
import { Button, DisclosureButton, DisclosureContent, Panel } from './controls.js';

function formatDiceSource({ seed, typedRolls }: LogEntry): string {
  const rolls = Object.entries(typedRolls).map(([key, text]) => `${key} = ${text}`);
  return [rolls.length > 0 && `Real dice: ${rolls.join('; ')}`, seed !== null && `Seed: ${seed}`]
    .filter(Boolean)
    .join(' · ');
}

export function ResultPanel(): JSX.Element {
  const { state, changeState } = useStore();
  const { log, encounterNumber } = state.fight;
  const entry = log.at(-1);
  if (entry?.encounterNumber !== encounterNumber)
    return (
      <Panel id="result" title="Result">
        <p class="empty">No attempt has been made in this encounter.</p>
      </Panel>
    );
  const canCorrectDice =
    Object.keys(entry.typedRolls).length > 0 && state.undoSteps.at(-1)?.label.startsWith('Attempt');
  const correctDice = (): void => {
    requestFocus('#real-dice input');
    changeState(undoLastStep);
  };
  return (
    <Panel
      id="result"
      title="Result"
      aside={
        <p class="note">
          Attempt {log.length}, at {formatClock(entry.at)}
        </p>
      }
    >
      <AttemptReport key={log.length} entry={entry} />
      <div class="summary-row">
        <p class="note">{formatDiceSource(entry)}</p>
        {canCorrectDice && <Button label="Correct the dice" onClick={correctDice} />}
      </div>
    </Panel>
  );
}

function AttemptReport({ entry }: { entry: LogEntry }): JSX.Element {
  const { fight } = useStore().state;
  const priestName = getPriestName(fight, entry.priestId);
  const playerText = useMemo(
    () => formatPlayerText(entry, fight.groups, priestName),
    [entry, fight.groups, priestName],
  );
  const [copyStatus, setCopyStatus] = useState({ text: '', label: '' });
  const copyPlayerText = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(playerText);
      setCopyStatus({ text: playerText, label: 'Copied.' });
    } catch {
      setCopyStatus({ text: playerText, label: 'The browser refused. Select the text and copy it.' });
    }
  };
  return (
    <>
      <div class="gm-text">
        {entry.gmText.split('\n').map((line, index) => {
          const labelLength = index > 0 ? line.indexOf(': ') + 1 : 0;
          return (
            <p key={line}>
              <b>{line.slice(0, labelLength)}</b>
              {line.slice(labelLength)}
            </p>
          );
        })}
      </div>
      <div class="player-view">
        <div class="panel-heading">
          <h3>For the players</h3>
          <small role="status">{copyStatus.text === playerText && copyStatus.label}</small>
          <Button label="Copy" variant="quiet" onClick={copyPlayerText} />
        </div>
        <p class="player-text">{playerText}</p>
      </div>
    </>
  );
}

export function LogPanel(): JSX.Element | null {
  const { fight } = useStore().state;
  if (fight.log.length === 0) return null;
  const renderEntry = (entry: LogEntry, index: number): JSX.Element => {
    const id = `log-${index}`;
    const time = `${fight.encounterNumber > 1 ? `encounter ${entry.encounterNumber}, ` : ''}${formatClock(entry.at)}`;
    return (
      <li key={id}>
        <div class="summary-row">
          <DisclosureButton
            id={id}
            label={`${index + 1}. ${getPriestName(fight, entry.priestId)}, ${time}`}
          />
          <p class="note">{formatDiceSource(entry)}</p>
        </div>
        <p class="headline">{entry.gmText.split('\n', 1)[0]}</p>
        <DisclosureContent id={id}>
          <AttemptReport entry={entry} />
        </DisclosureContent>
      </li>
    );
  };
  return (
    <Panel id="log" title="Log">
      <ol>{fight.log.map(renderEntry).toReversed()}</ol>
    </Panel>
  );
}
