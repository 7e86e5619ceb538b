import type { JSX } from 'preact';
import { listPriestFields, summarizeValues } from '../fields.js';
import { type FightEvent, recordEvents, removePriest, undoKilledEvent } from '../fight-actions.js';
import { getControlSelector, requestFocus } from '../focus.js';
import { formatClock } from '../format.js';
import { getPriestName, type RosterPriest } from '../roster.js';
import { addPriest, updatePriest } from '../roster-actions.js';
import { DEFAULT_PRIEST, type Fight, type Priest } from '../state.js';
import { useStore } from '../store.js';
import { commitFight } from '../undo.js';
import { Button, DisclosureButton, DisclosureContent, FieldList, IssueMessage, Panel } from './controls.js';

/** A change to one of these changes which effects suit the priest. */
const POWER_KEYS = ['alignment', 'power', 'paladin'];

function formatPriestStatus(fight: Fight, { id, isDead, snapshot }: RosterPriest): string {
  if (isDead) return 'killed';
  if (snapshot?.concentrating) return 'concentrating';
  if (snapshot?.hasSymbol === false) return 'no symbol';
  if (snapshot?.retryAt) return `waits until ${formatClock(snapshot.retryAt)}`;
  const attemptCount = fight.log.filter(
    ({ priestId, encounterNumber }) => priestId === id && encounterNumber === fight.encounterNumber,
  ).length;
  return attemptCount === 0 ? 'no attempt yet' : `${attemptCount} attempt${attemptCount > 1 ? 's' : ''}`;
}

export function PriestPanel(): JSX.Element {
  const { state, ruleSet, roster, priest, assessment, changeState, changeFight, changeSettings } = useStore();
  const { id: priestId, snapshot, isDead } = priest;
  const name = getPriestName(state.fight, priestId);
  const fields = listPriestFields(ruleSet, priest).map((field) =>
    field.key === 'name' ? { ...field, placeholder: name } : field,
  );
  const detailFields = fields.filter(({ isPrimary }) => !isPrimary);

  const editPriest = (changes: Partial<Priest>, label: string, controlName: string): void => {
    const resetsEffect = POWER_KEYS.some((key) => key in changes);
    changeState(({ settings, ...current }) => {
      const next = { ...current, settings: resetsEffect ? { ...settings, effect: null } : settings };
      return commitFight(next, updatePriest(next.fight, priestId, changes), `Edit ${label}`, controlName);
    }, controlName);
  };
  const addNewPriest = (): void => {
    changeState((current) => {
      const fight = addPriest(current.fight);
      const { id } = fight.priests.at(-1) as Priest;
      requestFocus(getControlSelector(`${id}.name`));
      return commitFight(
        { ...current, settings: { ...current.settings, priestId: id, effect: null } },
        fight,
        'Add priest',
      );
    });
  };
  const renderAction = (key: string, label: string, update: (fight: Fight) => Fight): JSX.Element => (
    <Button key={key} label={label} onClick={() => changeFight(`${label} (${name})`, update)} />
  );
  const renderEvent = (key: string, label: string, event: FightEvent): JSX.Element =>
    renderAction(key, label, (fight) => recordEvents(fight, [event]));

  return (
    <Panel
      id="priests"
      title="Priests"
      aside={<Button label="Add priest" variant="quiet" onClick={addNewPriest} />}
    >
      {roster.priests.length > 1 && (
        <div class="chips">
          {roster.priests.map((member) => (
            <button
              key={member.id}
              type="button"
              class="chip wide"
              data-status={member.isDead ? 'killed' : ''}
              aria-pressed={member === priest}
              onClick={() => changeSettings({ priestId: member.id, effect: null })}
            >
              <b>{getPriestName(state.fight, member.id)}</b>{' '}
              <small>{formatPriestStatus(state.fight, member)}</small>
            </button>
          ))}
        </div>
      )}
      <div class="primary-fields">
        <FieldList
          owner={priestId}
          fields={fields.filter(({ isPrimary }) => isPrimary)}
          values={priest as Priest}
          onChange={editPriest}
        />
      </div>
      <div class="summary-row">
        <DisclosureButton id={priestId} label="Details" ariaLabel={`Details of ${name}`} />
        <p class="note">{summarizeValues<Priest>(detailFields, priest, DEFAULT_PRIEST).join(' · ')}</p>
        {isDead && renderAction('revive', 'Revive priest', (fight) => undoKilledEvent(fight, priestId))}
        {snapshot?.concentrating &&
          renderEvent('concentration', 'Stop concentrating', { type: 'concentration-ended', priestId })}
        {ruleSet.priestFields.includes('hasSymbol') &&
          (snapshot?.hasSymbol === false
            ? renderEvent('symbol', 'Recover symbol', { type: 'symbol-recovered', priestId })
            : renderAction('symbol', 'Drop symbol', (fight) =>
                recordEvents(updatePriest(fight, priestId, { symbolPosition: priest.position }), [
                  { type: 'symbol-lost', priestId, position: priest.position },
                ]),
              ))}
      </div>
      <DisclosureContent id={priestId}>
        <FieldList owner={priestId} fields={detailFields} values={priest as Priest} onChange={editPriest} />
        <div class="buttons">
          {!isDead && renderEvent('kill', 'Kill priest', { type: 'killed', creatureId: priestId })}
          {roster.priests.length > 1 &&
            renderAction('remove', 'Remove priest', (fight) => removePriest(fight, priestId))}
        </div>
      </DisclosureContent>
      {assessment.issues
        .filter(({ owner }) => owner === priestId)
        .map((issue) => (
          <IssueMessage
            key={issue.field}
            issue={issue}
            label={fields.find(({ key }) => key === issue.field)?.label ?? name}
          />
        ))}
    </Panel>
  );
}
