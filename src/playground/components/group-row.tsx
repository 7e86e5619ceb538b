// One group in the roster: its creatures, their conditions and odds, and its shared stats.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TargetForecast } from '../../view-models/forecasts.js';
import { MAX_TEXT_LENGTH } from '../../view-models/rule-sets.js';
import { CREATURE_LIST_ID, listStatFields, summarizeValues } from '../fields.js';
import { removeCreatures } from '../fight-actions.js';
import {
  capitalizeText,
  formatConditions,
  formatCount,
  formatRanges,
  getOutcomeLabel,
  getStatusLabel,
  listOutcomeOdds,
} from '../format.js';
import { type Creature, parseGroupText, parseInteger, type RosterGroup } from '../roster.js';
import { addCreatures, isSameCreature, refillRow, updateGroup } from '../roster-actions.js';
import { DEFAULT_STATS } from '../state.js';
import { useStore } from '../store.js';
import {
  Button,
  DisclosureButton,
  DisclosureContent,
  FieldList,
  IssueMessage,
  TextInput,
} from './controls.js';
import { CreatureChips, SelectionBar } from './selection.js';

const MAX_LINES = 12;

export function GroupRow({ group, members }: RosterGroup): JSX.Element {
  const { ruleSet, assessment, selection, changeFight } = useStore();
  const { key, stats } = group;
  const fields = listStatFields(ruleSet, stats.kind);
  const livingCount = members.filter(({ isDead }) => !isDead).length;
  // A Will is always listed, since its default is arbitrary.
  const summary = summarizeValues(fields, stats, { ...DEFAULT_STATS, will: '' });
  return (
    <section class="group" aria-label={`Group ${key}`} data-group={key} tabindex={-1}>
      <div class="group-heading">
        <span class="count">{formatCount(livingCount)} ×</span>
        <CreatureInput group={group} members={members} />
        {summary.length > 0 && <p class="note stats">{summary.join(' · ')}</p>}
        <DisclosureButton id={key} label="Details" ariaLabel={`Details of group ${key}`} />
        <Button
          label="×"
          variant="icon"
          ariaLabel={`Remove group ${key}`}
          onClick={() => changeFight(`Remove group ${key}`, (fight) => removeCreatures(fight, members))}
        />
      </div>
      <DisclosureContent id={key}>
        <FieldList
          owner={key}
          fields={fields}
          values={stats}
          onChange={(changes, label, controlName) =>
            changeFight(
              `Edit ${label} of group ${key}`,
              (fight) => updateGroup(fight, key, (current) => ({ stats: { ...current.stats, ...changes } })),
              controlName,
            )
          }
        />
        <ReinforcementForm groupKey={key} />
      </DisclosureContent>
      {assessment.issues
        .filter(({ groupKey }) => groupKey === key)
        .map((issue) => {
          const label = fields.find((field) => field.key === issue.field)?.label ?? issue.field;
          const ownerLabel = issue.owner === key ? label : `${label} of ${issue.owner}`;
          return <IssueMessage key={ownerLabel} issue={issue} label={ownerLabel} />;
        })}
      <div class="group-body">
        <CreatureChips group={group} members={members} />
        <GroupOdds group={group} members={members} />
      </div>
      {selection[0]?.group === group && <SelectionBar group={group} members={members} />}
      <StatusLines group={group} members={members} />
    </section>
  );
}

/** Another creature's name replaces the group with new creatures. It takes effect when the field is left. */
function CreatureInput({ group, members }: RosterGroup): JSX.Element {
  const { ruleSet, changeFight } = useStore();
  const [draft, setDraft] = useState<string | null>(null);
  const commitDraft = (text: string): void => {
    setDraft(null);
    const { count: typedCount, creature } = parseGroupText(text);
    if (!creature || text.trim() === group.creature) return;
    const currentCount = members.filter(({ isDead }) => !isDead).length || members.length;
    const count = typedCount ?? currentCount;
    changeFight(`Change group ${group.key} to ${creature}`, (fight) =>
      count === currentCount && isSameCreature(creature, group.creature, ruleSet.id)
        ? updateGroup(fight, group.key, () => ({ creature }))
        : refillRow(removeCreatures(fight, members), group, creature, count),
    );
  };
  return (
    <input
      type="text"
      class="creature"
      name={`${group.key}.creature`}
      aria-label={`Creature of group ${group.key}`}
      value={draft ?? group.creature}
      placeholder={group.stats.kind}
      list={CREATURE_LIST_ID}
      maxLength={MAX_TEXT_LENGTH}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') commitDraft(currentTarget.value);
        if (key === 'Escape') setDraft(null);
      }}
      onBlur={() => draft !== null && commitDraft(draft)}
    />
  );
}

function ReinforcementForm({ groupKey }: { groupKey: string }): JSX.Element {
  const { changeFight } = useStore();
  const [text, setText] = useState('');
  const submitForm = (event: Event): void => {
    event.preventDefault();
    const count = parseInteger(text.trim() || '1') ?? 0;
    const isAdded = changeFight(`Add ${count} to group ${groupKey}`, (fight) =>
      addCreatures(fight, groupKey, count),
    );
    if (isAdded) setText('');
  };
  return (
    <form class="inline-form" onSubmit={submitForm}>
      <TextInput
        name={`${groupKey}.count`}
        label="Reinforcements"
        placeholder="1"
        isNumeric
        value={text}
        onChange={setText}
      />
      <button type="submit" data-once>
        Add to group
      </button>
    </form>
  );
}

function formatNeeds({ needs }: TargetForecast): string {
  if (needs === null || needs === 'impossible') return '';
  return typeof needs === 'number' ? ` · needs ${needs}` : ` · ${needs}`;
}

/** One line for each set of living members that the rules assess alike. */
function GroupOdds({ members }: RosterGroup): JSX.Element | null {
  const { prediction } = useStore().assessment;
  if (!prediction || prediction.forecast.refusalReason) return null;
  const { targetsById, forecast } = prediction;
  const getTarget = ({ id }: Creature): TargetForecast => targetsById.get(id) as TargetForecast;
  const subsets = Map.groupBy(
    members.filter(({ id }) => targetsById.has(id)),
    (member) => {
      const { rank, needs, status } = getTarget(member);
      return `${rank} ${needs} ${status}`;
    },
  );
  return (
    <ul class="odds">
      {[...subsets].slice(0, MAX_LINES).map(([subsetKey, subset]) => {
        const targets = subset.map(getTarget);
        const first = targets[0] as TargetForecast;
        const outcomes = listOutcomeOdds(targets, getOutcomeLabel(forecast.title, subset));
        return (
          <li key={subsetKey}>
            <span class="outcomes">
              {outcomes.map(({ label, text }) => (
                <span key={label} data-outcome={label}>
                  <b>{text}</b> {label}{' '}
                </span>
              ))}
              {outcomes.length === 0 && (
                <span class="zero-chance">
                  <b>0%</b> as {first.zeroChanceReason}{' '}
                </span>
              )}
            </span>
            <small>
              {subsets.size > 1 && `${formatRanges(subset)}: `}
              {capitalizeText(first.rank)}
              {first.status === 'eligible' && formatNeeds(first)}
            </small>
          </li>
        );
      })}
      {subsets.size > MAX_LINES && <li class="note">{subsets.size - MAX_LINES} more sets of odds</li>}
    </ul>
  );
}

/** One line for each distinct set of conditions, and one for each distinct set of individual stats. */
function StatusLines({ group, members }: RosterGroup): JSX.Element {
  const { state, ruleSet } = useStore();
  const fields = listStatFields(ruleSet, group.stats.kind);
  const listLines = (getText: (creature: Creature) => string): [string, Creature[]][] =>
    [...Map.groupBy(members, getText)].filter(([text]) => text);
  const conditionLines = listLines((member) => formatConditions(state.fight, member));
  const statLines = listLines(({ stats, isDead }) =>
    stats === group.stats || isDead ? '' : summarizeValues(fields, stats, group.stats).join(' · '),
  );
  const renderLines = (lines: [string, Creature[]][], className: string): JSX.Element | false =>
    lines.length > 0 && (
      <ul class={className}>
        {lines.slice(0, MAX_LINES).map(([text, subset]) => (
          <li key={text} data-status={getStatusLabel(subset[0] as Creature)}>
            <b>{formatRanges(subset)}</b> {text}
          </li>
        ))}
        {lines.length > MAX_LINES && (
          <li class="note">{lines.length - MAX_LINES} more lines. Select a creature to see its own.</li>
        )}
      </ul>
    );
  return (
    <>
      {renderLines(conditionLines, 'conditions')}
      {renderLines(statLines, 'individual-stats')}
    </>
  );
}
