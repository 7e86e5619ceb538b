import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Attempt, RollRequest } from '../../unified/index.js';
import { createRollBonusLookup } from '../../view-models/rolls.js';
import { getControlSelector } from '../focus.js';
import { capitalizeText, formatCount } from '../format.js';
import { useStore } from '../store.js';
import type { RollPrompt } from '../typed-rolls.js';
import { TextInput } from './controls.js';

/** The number of blank fields shown at once. */
const MAX_BLANK_PROMPTS = 15;

interface RealDiceProps {
  /** Absent while no attempt can be made. */
  readonly attempt: Attempt | undefined;
  readonly prompts: readonly RollPrompt[];
  onComplete(event: Event): void;
}

function formatHint({ count, sides }: RollRequest, bonus: number): string {
  const range = `${count} to ${count * sides}`;
  const instruction =
    count > 1 ? `Enter the dice's total, ${range}, or each die.` : `Enter the die as rolled, ${range}.`;
  return bonus === 0 ? instruction : `${instruction} The page adds the ${bonus}.`;
}

export function RealDiceForm({ attempt, prompts, onComplete }: RealDiceProps): JSX.Element {
  const { state, view, changeSettings, focusAfterRender } = useStore();
  const { typedRolls } = state.settings;
  const getBonus = useMemo(() => attempt && createRollBonusLookup(attempt), [attempt]);
  const promptKeys = new Set(prompts.map(({ key }) => key));
  const hiddenPrompts = new Set(prompts.filter(({ text }) => !text).slice(MAX_BLANK_PROMPTS));
  const unusedRolls = Object.entries(typedRolls).filter(([key, text]) => text.trim() && !promptKeys.has(key));
  const incompletePrompt = prompts.find(({ roll }) => !roll);
  const submitForm = (event: Event): void => {
    event.preventDefault();
    if (incompletePrompt) focusAfterRender(getControlSelector(incompletePrompt.key));
    else onComplete(event);
  };

  const renderPrompt = ({ key, request, text, roll }: RollPrompt): JSX.Element => {
    const { purpose, count, sides, targetId } = request;
    const bonus = getBonus?.(request) ?? 0;
    const isInvalid = text.trim() !== '' && !roll && view.typingControl !== key;
    const hintId = `${key.replaceAll(' ', '-')}-hint`;
    return (
      <div key={key} class="roll-prompt">
        <TextInput
          name={key}
          label={`${capitalizeText(purpose)}${targetId ? ` for ${targetId}` : ''}: ${count}d${sides}${bonus ? `+${bonus}` : ''}`}
          value={text}
          isNumeric
          isInvalid={isInvalid}
          descriptionId={hintId}
          onChange={(newText) => changeSettings({ typedRolls: { ...typedRolls, [key]: newText } }, key)}
        />
        <p id={hintId} class={isInvalid ? 'note invalid' : 'note'} role={isInvalid ? 'alert' : undefined}>
          {isInvalid && `${count}d${sides} cannot roll that. `}
          {formatHint(request, bonus)}
        </p>
      </div>
    );
  };
  return (
    <form id="real-dice" aria-label="Real dice" onSubmit={submitForm}>
      {prompts.filter((prompt) => !hiddenPrompts.has(prompt)).map(renderPrompt)}
      {hiddenPrompts.size > 0 && <p class="note">{formatCount(hiddenPrompts.size)} more rolls follow.</p>}
      {unusedRolls.length > 0 && (
        <p class="note" id="unused-rolls">
          Entered, but not needed now: {unusedRolls.map(([key, text]) => `${key} = ${text}`).join('; ')}.
        </p>
      )}
      {attempt && (
        <div class="buttons">
          <button type="submit" data-once>
            {incompletePrompt ? 'Next die' : 'Resolve'}
          </button>
        </div>
      )}
    </form>
  );
}
