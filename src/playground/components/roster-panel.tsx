import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listCreatureNames } from '../../view-models/rule-sets.js';
import { CREATURE_LIST_ID } from '../fields.js';
import { getControlSelector, requestFocus } from '../focus.js';
import { formatCount } from '../format.js';
import { parseGroupText, parseInteger } from '../roster.js';
import { addGroup, createEmptyFight } from '../roster-actions.js';
import { DEFAULT_STATS } from '../state.js';
import { useStore } from '../store.js';
import { Button, Panel, TextInput } from './controls.js';
import { GroupRow } from './group-row.js';

export function RosterPanel(): JSX.Element {
  const { state, ruleSet, roster, changeFight, changeView } = useStore();
  const creatureNames = useMemo(() => listCreatureNames(ruleSet.id), [ruleSet]);
  const deadCount = roster.creatures.filter(({ isDead }) => isDead).length;
  const startOver = (): void => {
    requestFocus(getControlSelector('add.creature'));
    changeFight('Start over', ({ priests }) => createEmptyFight(priests));
    changeView({ selectedIds: new Set(), openSections: new Set() });
  };
  const aside = (
    <>
      <p class="note" id="roster-count">
        {formatCount(roster.creatures.length - deadCount)} standing
        {deadCount > 0 && `, ${formatCount(deadCount)} down`}
      </p>
      <Button
        label="Start over"
        variant="quiet"
        isDisabled={state.fight.groups.length === 0}
        onClick={startOver}
      />
    </>
  );
  return (
    <Panel id="roster" title="Undead" aside={aside}>
      {roster.groups.length > 0 && <p class="note">Select creatures to kill, damage, free or edit them.</p>}
      {roster.groups.map(({ group, members }) => (
        <GroupRow key={group.rowKey} group={group} members={members} />
      ))}
      {roster.groups.length === 0 && (
        <p class="empty">The roster is empty. Add the creatures that the party meets.</p>
      )}
      <AddGroupForm />
      <datalist id={CREATURE_LIST_ID}>
        {creatureNames.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Panel>
  );
}

const EMPTY_DRAFT = { count: '', creature: '', hitPoints: '', will: '' };

function AddGroupForm(): JSX.Element {
  const { ruleSet, changeFight, focusAfterRender } = useStore();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [issue, setIssue] = useState<{ field: string; message: string } | null>(null);
  const submitForm = (event: Event): void => {
    event.preventDefault();
    const { count: leadingCount, creature } = parseGroupText(draft.creature);
    const count = leadingCount ?? parseInteger(draft.count.trim() || '1') ?? 0;
    const rejectField = (field: string, message: string): void => {
      setIssue({ field, message });
      focusAfterRender(getControlSelector(`add.${field}`));
    };
    if (count < 1) rejectField('count', 'Number: expected an integer, 1 or more.');
    else if (!creature) rejectField('creature', 'Creature: enter a name, such as zombie.');
    else {
      const stats = { hitPoints: draft.hitPoints, will: draft.will.trim() || DEFAULT_STATS.will };
      // The new row pushes the form down, so the focused control is scrolled back into view.
      requestFocus('#add-group :focus');
      setIssue(null);
      if (changeFight(`Add ${count} × ${creature}`, (fight) => addGroup(fight, creature, count, stats)))
        setDraft(EMPTY_DRAFT);
    }
  };
  const bindField = (field: keyof typeof draft) => ({
    name: `add.${field}`,
    value: draft[field],
    isInvalid: issue?.field === field,
    descriptionId: issue?.field === field ? 'add-issue' : undefined,
    onChange: (value: string) => setDraft((current) => ({ ...current, [field]: value })),
  });
  return (
    <form id="add-group" aria-label="New group" tabindex={-1} onSubmit={submitForm}>
      <TextInput {...bindField('count')} label="Number" placeholder="1" isNumeric />
      <TextInput {...bindField('creature')} label="Creature" list={CREATURE_LIST_ID} />
      <TextInput {...bindField('hitPoints')} label="Hit points" isNumeric />
      {ruleSet.targetFields.includes('will') && (
        <TextInput {...bindField('will')} label="Will" placeholder={DEFAULT_STATS.will} isNumeric />
      )}
      <button type="submit" data-once>
        Add undead
      </button>
      {issue && (
        <p id="add-issue" class="issue" role="alert">
          {issue.message}
        </p>
      )}
    </form>
  );
}
