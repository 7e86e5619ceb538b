// Selecting creatures of one group, and the actions on them.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActiveCondition } from '../../unified/index.js';
import { listStatFields } from '../fields.js';
import {
  canRevive,
  damageCreatures,
  type FightEvent,
  filterByCondition,
  killCreatures,
  recordEvents,
  removeCreatures,
  reviveCreatures,
} from '../fight-actions.js';
import { requestFocus } from '../focus.js';
import { formatConditions, formatCount, formatRanges, getStatusLabel } from '../format.js';
import { type Creature, parseInteger, parseNumberRanges, type RosterGroup } from '../roster.js';
import { ActionError, updateCreatures } from '../roster-actions.js';
import type { Fight } from '../state.js';
import { useStore } from '../store.js';
import { Button, DisclosureButton, DisclosureContent, FieldList, TextInput } from './controls.js';

/** A larger group has one chip for each status, and is selected by numbers. */
const MAX_INDIVIDUAL_CHIPS = 24;

interface ConditionAction {
  readonly label: string;
  appliesTo(condition: ActiveCondition, now: number): unknown;
  createEvent(targetId: string): FightEvent;
}

const CONDITION_ACTIONS: readonly ConditionAction[] = [
  { label: 'Free', appliesTo: () => true, createEvent: (targetId) => ({ type: 'dismissed', targetId }) },
  {
    label: 'Cornered',
    appliesTo: ({ facts, cornered }) => facts.fightsOnlyIfCornered && !cornered,
    createEvent: (targetId) => ({ type: 'cornered', targetId, cornered: true }),
  },
  {
    label: 'Can flee',
    appliesTo: ({ cornered }) => cornered,
    createEvent: (targetId) => ({ type: 'cornered', targetId, cornered: false }),
  },
  {
    label: 'Attacked',
    appliesTo: ({ facts }) => facts.endsWhenAttacked,
    createEvent: (targetId) => ({ type: 'attacked', targetId }),
  },
  {
    label: 'Save passed',
    appliesTo: ({ nextSaveAt }) => nextSaveAt !== undefined,
    createEvent: (targetId) => ({ type: 'save', targetId, passed: true }),
  },
  {
    label: 'Save failed',
    appliesTo: ({ nextSaveAt }, now) => (nextSaveAt ?? Infinity) <= now,
    createEvent: (targetId) => ({ type: 'save', targetId, passed: false }),
  },
];

function formatHealth({ hitPoints, stats, isDead }: Creature): string {
  if (isDead) return '';
  if (hitPoints === null) return stats.damage > 0 ? `${stats.damage} damage` : '';
  return stats.damage > 0 ? `${hitPoints}/${hitPoints + stats.damage} hp` : `${hitPoints} hp`;
}

export function CreatureChips({ group, members }: RosterGroup): JSX.Element {
  const { view, selection, changeView } = useStore();
  const isHorde = members.length > MAX_INDIVIDUAL_CHIPS;
  const subsets = isHorde
    ? [...Map.groupBy(members, getStatusLabel).values()]
    : members.map((member) => [member]);
  return (
    <div class="chips">
      {subsets.map((subset) => {
        const first = subset[0] as Creature;
        const status = getStatusLabel(first);
        const isSelected = subset.every(({ id }) => view.selectedIds.has(id));
        const toggleSubset = (): void => {
          const current = new Set(selection[0]?.group === group ? view.selectedIds : []);
          const ids = new Set(subset.map(({ id }) => id));
          changeView({ selectedIds: isSelected ? current.difference(ids) : current.union(ids) });
        };
        const details = isHorde
          ? [`${formatCount(subset.length)} ${status || 'unaffected'}`]
          : [status, group.overrides[first.number]?.name, formatHealth(first)];
        return (
          <button
            key={isHorde ? status : first.id}
            type="button"
            class={isHorde ? 'chip wide' : 'chip'}
            data-creature={first.id}
            data-status={status}
            aria-pressed={isSelected}
            onClick={toggleSubset}
          >
            <b>{formatRanges(subset)}</b>
            {details.filter(Boolean).map((text) => (
              <small key={text}> {text}</small>
            ))}
          </button>
        );
      })}
      {isHorde && <RangeInput group={group} members={members} />}
    </div>
  );
}

function RangeInput({ group, members }: RosterGroup): JSX.Element {
  const { view, changeView } = useStore();
  // The text applies only to the selection that it made.
  const [draft, setDraft] = useState({ text: '', selectedIds: view.selectedIds });
  const text = draft.selectedIds === view.selectedIds ? draft.text : '';
  const name = `${group.key}.numbers`;
  const selectNumbers = (newText: string): void => {
    const numbers = parseNumberRanges(newText, group);
    const selectedIds = new Set(members.filter(({ number }) => numbers?.has(number)).map(({ id }) => id));
    setDraft({ text: newText, selectedIds });
    changeView({ selectedIds });
  };
  const isInvalid = text.trim() !== '' && view.selectedIds.size === 0 && view.typingControl !== name;
  return (
    <div class="range-input">
      <TextInput
        name={name}
        label="Select by number"
        placeholder="1-20, 35"
        value={text}
        isInvalid={isInvalid}
        onChange={selectNumbers}
      />
      {isInvalid && (
        <p class="issue" role="alert">
          Expected numbers of this group, such as 1-20, 35.
        </p>
      )}
    </div>
  );
}

export function SelectionBar({ group, members }: RosterGroup): JSX.Element {
  const { state, ruleSet, selection, changeFight, changeView } = useStore();
  const [damageText, setDamageText] = useState('');
  const first = selection[0] as Creature;
  const ranges = formatRanges(selection);
  const living = selection.filter(({ isDead }) => !isDead);

  const clearSelection = (): void => {
    requestFocus(`#roster [data-creature="${first.id}"]`);
    changeView({ selectedIds: new Set() });
  };
  const runAction = (label: string, update: (fight: Fight) => Fight): void => {
    if (changeFight(`${label} ${ranges}`, update)) clearSelection();
  };
  const renderAction = (
    label: string,
    creatures: readonly Creature[],
    update: (fight: Fight, creatures: readonly Creature[]) => Fight,
  ): JSX.Element | false =>
    creatures.length > 0 && (
      <Button
        key={label}
        label={label}
        onClick={() => runAction(label, (fight) => update(fight, creatures))}
      />
    );
  const submitDamage = (event: Event): void => {
    event.preventDefault();
    runAction('Damage', (fight) => {
      const amount = parseInteger(damageText);
      if (amount === null)
        throw new ActionError(`Damage: got “${damageText}”; expected an integer, negative to heal.`);
      return damageCreatures(fight, ruleSet, living, () => amount);
    });
  };
  const isTruncated = selection.length === 1 && members.length > MAX_INDIVIDUAL_CHIPS;
  return (
    <fieldset
      class="selection"
      aria-label="Selected creatures"
      onKeyDown={({ key }) => key === 'Escape' && clearSelection()}
    >
      <div class="selection-heading">
        <p>
          <b>{ranges}</b> selected
          {isTruncated &&
            [formatHealth(first), formatConditions(state.fight, first)].map((text) => text && ` · ${text}`)}
        </p>
        {selection.length < members.length && (
          <Button
            label="Select all"
            variant="quiet"
            onClick={() => changeView({ selectedIds: new Set(members.map(({ id }) => id)) })}
          />
        )}
        <DisclosureButton id="selection" label="Own stats" />
        <Button label="×" variant="icon" ariaLabel="Clear the selection" onClick={clearSelection} />
      </div>
      <div class="buttons">
        {renderAction('Kill', living, killCreatures)}
        {renderAction('Revive', selection.filter(canRevive), reviveCreatures)}
        {CONDITION_ACTIONS.map(({ label, appliesTo, createEvent }) =>
          renderAction(
            label,
            filterByCondition(living, (condition) => appliesTo(condition, state.fight.now)),
            (fight, creatures) =>
              recordEvents(
                fight,
                creatures.map(({ id }) => createEvent(id)),
              ),
          ),
        )}
        {renderAction('Remove', selection, removeCreatures)}
        {living.length > 0 && (
          <form class="joined-form" onSubmit={submitDamage}>
            <TextInput
              name="damage"
              label="Damage, negative to heal"
              placeholder="hp"
              value={damageText}
              onChange={setDamageText}
            />
            <button type="submit" data-once>
              Damage
            </button>
          </form>
        )}
      </div>
      <DisclosureContent id="selection">
        <FieldList
          owner={first.id}
          fields={listStatFields(ruleSet, first.stats.kind)}
          values={first.stats}
          onChange={(changes, label, controlName) =>
            changeFight(
              `Edit ${label} of ${ranges}`,
              (fight) => updateCreatures(fight, selection, () => changes),
              `${controlName} of ${group.key}: ${ranges}`,
            )
          }
        />
      </DisclosureContent>
    </fieldset>
  );
}
