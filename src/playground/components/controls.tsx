import type { ComponentChildren, JSX } from 'preact';
import { MAX_TEXT_LENGTH } from '../../view-models/rule-sets.js';
import type { FieldIssue } from '../assessment.js';
import type { Field, MenuOption } from '../fields.js';
import { useStore } from '../store.js';

interface ControlProps<Value> {
  readonly name: string;
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface TextInputProps extends ControlProps<string> {
  readonly placeholder?: string | undefined;
  readonly isNumeric?: boolean | undefined;
  readonly list?: string | undefined;
  readonly isInvalid?: boolean;
  /** The id of the element that has the control's hint or issue. */
  readonly descriptionId?: string | undefined;
}

export function TextInput(props: TextInputProps): JSX.Element {
  const {
    name,
    label,
    value,
    onChange,
    placeholder,
    isNumeric,
    list,
    isInvalid = false,
    descriptionId,
  } = props;
  const { view, changeView } = useStore();
  const endTyping = (): void => {
    if (view.typingControl === name) changeView({ typingControl: null });
  };
  return (
    <label class={isNumeric ? 'field numeric' : 'field'}>
      <span>{label}</span>
      <input
        type="text"
        name={name}
        value={value}
        placeholder={placeholder}
        list={list}
        maxLength={MAX_TEXT_LENGTH}
        autocomplete="off"
        spellcheck={false}
        inputMode={isNumeric ? 'numeric' : 'text'}
        aria-invalid={isInvalid}
        aria-describedby={descriptionId}
        onInput={(event) => {
          changeView({ typingControl: name });
          onChange(event.currentTarget.value);
        }}
        onKeyDown={(event) => event.key === 'Enter' && endTyping()}
        onBlur={endTyping}
      />
    </label>
  );
}

export function Menu(props: ControlProps<string> & { options: readonly MenuOption[] }): JSX.Element {
  const { name, label, value, onChange, options } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([optionValue, optionLabel]) => (
          <option key={optionValue} value={optionValue}>
            {optionLabel}
          </option>
        ))}
      </select>
    </label>
  );
}

function Checkbox({ name, label, value, onChange }: ControlProps<boolean>): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        name={name}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface FieldListProps<Values> {
  /** The prefix of the controls' names, and the `owner` of their issues. */
  readonly owner: string;
  readonly fields: readonly Field<Values>[];
  readonly values: Values;
  onChange(changes: Partial<Values>, label: string, controlName: string): void;
}

export function FieldList<Values>({ owner, fields, values, onChange }: FieldListProps<Values>): JSX.Element {
  const { issues } = useStore().assessment;
  const renderField = ({ key, label, options, placeholder, isNumeric, list }: Field<Values>): JSX.Element => {
    const name = `${owner}.${key}`;
    const value = values[key] as string | boolean;
    const changeValue = (newValue: unknown): void =>
      onChange({ [key]: newValue } as Partial<Values>, label, name);
    const props = { name, label, onChange: changeValue };
    if (typeof value === 'boolean') return <Checkbox key={key} {...props} value={value} />;
    if (options) return <Menu key={key} {...props} value={value} options={options} />;
    const isInvalid = issues.some((issue) => issue.owner === owner && issue.field === key);
    const descriptionId = isInvalid ? `${name}-issue` : undefined;
    return (
      <TextInput
        key={key}
        {...props}
        {...{ value, placeholder, isNumeric, list, isInvalid, descriptionId }}
      />
    );
  };
  const checkboxes = fields.filter(({ key }) => typeof values[key] === 'boolean');
  return (
    <>
      <div class="fields">{fields.filter((field) => !checkboxes.includes(field)).map(renderField)}</div>
      {checkboxes.length > 0 && <div class="checkboxes">{checkboxes.map(renderField)}</div>}
    </>
  );
}

/** Rendered outside any disclosure, so that a closed one never hides an issue. */
export function IssueMessage({ issue, label }: { issue: FieldIssue; label: string }): JSX.Element {
  const { revealIssue } = useStore();
  return (
    <div class="issue">
      <p id={`${issue.owner}.${issue.field}-issue`} role="alert">
        <b>{label}:</b> {issue.message}
      </p>
      <Button label="Fix" ariaLabel={`Fix ${label}`} onClick={() => revealIssue(issue)} />
    </div>
  );
}

interface ButtonProps {
  readonly label: ComponentChildren;
  readonly ariaLabel?: string;
  readonly id?: string;
  readonly variant?: 'primary' | 'quiet' | 'icon';
  /** A disabled button keeps the focus. */
  readonly isDisabled?: boolean;
  /** Whether a double click acts twice. */
  readonly isRepeatable?: boolean;
  onClick(event: MouseEvent): void;
}

export function Button({
  label,
  ariaLabel,
  id,
  variant,
  isDisabled,
  isRepeatable,
  onClick,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      id={id}
      class={variant}
      aria-label={ariaLabel}
      title={ariaLabel}
      aria-disabled={isDisabled}
      data-once={isRepeatable ? undefined : ''}
      onClick={(event) => !isDisabled && onClick(event)}
    >
      {label}
    </button>
  );
}

interface DisclosureProps {
  readonly id: string;
  readonly label: string;
  readonly ariaLabel?: string;
  readonly children: ComponentChildren;
}

export function DisclosureButton({ id, label, ariaLabel }: Omit<DisclosureProps, 'children'>): JSX.Element {
  const { view, changeView } = useStore();
  const toggleSection = (): void =>
    changeView({ openSections: view.openSections.symmetricDifference(new Set([id])) });
  return (
    <button
      type="button"
      class="disclosure quiet"
      aria-label={ariaLabel}
      aria-expanded={view.openSections.has(id)}
      onClick={toggleSection}
    >
      {label}
    </button>
  );
}

export function DisclosureContent({
  id,
  children,
}: Pick<DisclosureProps, 'id' | 'children'>): JSX.Element | null {
  return useStore().view.openSections.has(id) ? <div class="disclosed">{children}</div> : null;
}

interface PanelProps {
  readonly id: string;
  readonly title: string;
  /** Shown beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ id, title, aside, children }: PanelProps): JSX.Element {
  return (
    <section class="panel" id={id} aria-labelledby={`${id}-title`} tabindex={-1}>
      <div class="panel-heading">
        <h2 id={`${id}-title`}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
