// The GM's marks, which override a sheet, and the dialog that edits them.
import { HOLY_SYMBOLS, KINDS } from '../../view-models/rule-sets.js';
import { validateMark } from '../attempt.js';
import { createPriest, createTarget } from '../tokens.js';
import { formatText, getRuleSet, MODULE_ID, showWarning } from './client.js';
import { releaseTokens } from './encounter.js';
import { buildHtml, buildOptions, type Markup } from './html.js';
import { enqueueJob } from './jobs.js';
import { readToken } from './sheets.js';

type Role = 'priest' | 'target';
type Mark = Record<string, unknown>;

const ROLES = ['target', 'priest'] as const;

/** The dialog offers those that the rule set reads. */
const FORM_FIELDS = {
  target: ['kind', 'turnedAs', 'hitDice', 'resistance', 'will', 'insubstantial', 'protected'],
  priest: ['level', 'paladin', 'alignment', 'charisma', 'holySymbol', 'will', 'powerInvestiture'],
} as const;
type FormField = (typeof FORM_FIELDS)[Role][number];

const BOOLEAN_FIELDS: readonly string[] = ['insubstantial', 'protected', 'paladin'];

export function getMark(token: TokenDocument, role: Role): Mark | undefined {
  return token.actor?.getFlag(MODULE_ID, role) as Mark | undefined;
}

function listMarkIssues(
  token: TokenDocument,
  role: Role,
  mark: Mark | undefined,
): ReturnType<typeof validateMark> {
  if (!mark) return { errors: [], warnings: [] };
  if (!token.actor) return { errors: [formatText('noActor', { name: token.name })], warnings: [] };
  return validateMark({ ...readToken(token), [`${role}Mark`]: mark }, role, getRuleSet(), formatText);
}

/** Replaces the mark, or removes it if `mark` is `undefined`. An invalid mark is reported and not stored. */
export async function saveMark(token: TokenDocument, role: Role, mark: Mark | undefined): Promise<void> {
  const { errors, warnings } = listMarkIssues(token, role, mark);
  for (const text of errors.length > 0 ? errors : warnings) showWarning(text);
  if (errors.length > 0) return;
  // `setFlag` merges, so it cannot remove a field.
  if (!mark || Object.keys(getMark(token, role) ?? {}).some((field) => !(field in mark)))
    await token.actor?.unsetFlag(MODULE_ID, role);
  if (mark) await token.actor?.setFlag(MODULE_ID, role, mark);
}

export function listKindOptions(): [value: string, label: string][] {
  return KINDS.map((kind) => [kind, formatText(`kind.${kind}`)]);
}

function listFormFields(role: Role): FormField[] {
  const ruleSetFields: readonly string[] = getRuleSet()[`${role}Fields`];
  return FORM_FIELDS[role].filter((field) => ruleSetFields.includes(field));
}

function listFieldOptions(field: FormField): [value: string, label: string][] | undefined {
  if (field === 'kind') return listKindOptions();
  if (field === 'holySymbol') return HOLY_SYMBOLS.map((grade) => [grade, formatText(`holySymbol.${grade}`)]);
  if (!BOOLEAN_FIELDS.includes(field)) return undefined;
  return [
    ['true', formatText('yes')],
    ['false', formatText('no')],
  ];
}

function buildFields(token: TokenDocument, role: Role): Markup[] {
  const unmarked = { ...readToken(token), priestMark: undefined, targetMark: undefined };
  const sheetValues: Mark =
    role === 'priest'
      ? { ...createPriest(unmarked) }
      : { ...unmarked.targetStats, ...createTarget(unmarked, getRuleSet()) };
  return listFormFields(role).map((field) => {
    const [name, value] = [`${role}-${field}`, `${getMark(token, role)?.[field] ?? ''}`];
    const options = listFieldOptions(field);
    const control = options
      ? buildHtml`<select name="${name}">${buildOptions([['', formatText('fromSheet')], ...options], value)}</select>`
      : buildHtml`<input type="text" name="${name}" value="${value}" placeholder="${`${sheetValues[field] ?? ''}`}">`;
    return buildHtml`<label class="turn-undead-field"><span>${formatText(`field.${field}`)}</span>${control}</label>`;
  });
}

/** Keeps the fields of the stored mark that the form does not show. */
function readMark(token: TokenDocument, role: Role, formData: FormData): Mark | undefined {
  const mark = { ...getMark(token, role) };
  for (const field of listFormFields(role)) {
    const text = `${formData.get(`${role}-${field}`)}`.trim();
    if (text === '') delete mark[field];
    else mark[field] = BOOLEAN_FIELDS.includes(field) ? text === 'true' : text;
  }
  if (role === 'priest') return formData.has('isPriest') ? mark : undefined;
  return Object.keys(mark).length > 0 ? mark : undefined;
}

/** Shows a typing error while the dialog is still open, so that nothing typed is lost. */
function bindValidation(token: TokenDocument, element: HTMLElement): void {
  const form = element.querySelector('form') as HTMLFormElement;
  form.addEventListener('input', ({ target }) => {
    if ((target as HTMLInputElement).name.startsWith('priest-'))
      (form.elements.namedItem('isPriest') as HTMLInputElement).checked = true;
    const errors = ROLES.flatMap(
      (role) => listMarkIssues(token, role, readMark(token, role, new FormData(form))).errors,
    );
    (form.querySelector('.turn-undead-issue') as HTMLElement).textContent = errors.join(' ');
    (form.querySelector('[data-action=save]') as HTMLButtonElement).disabled = errors.length > 0;
  });
}

export async function openMarkDialog(token: TokenDocument): Promise<void> {
  const content = buildHtml`<p class="hint">${formatText('markFormHint')}</p>
    <fieldset><legend>${formatText('asTarget')}</legend>${buildFields(token, 'target')}</fieldset>
    <fieldset><legend>${formatText('asPriest')}</legend>
      <label class="turn-undead-field"><span>${formatText('isPriest')}</span>
        <input type="checkbox" name="isPriest" ${getMark(token, 'priest') !== undefined && 'checked'}></label>
      ${buildFields(token, 'priest')}
    </fieldset>
    <p class="turn-undead-issue" role="alert"></p>`;
  const dialogResult: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: formatText('markTitle', { name: token.name }) },
    classes: ['turn-undead-dialog'],
    position: { width: 420 },
    content: content.source,
    buttons: [
      {
        action: 'save',
        label: formatText('save'),
        default: true,
        callback: (_: Event, button: HTMLButtonElement) => new FormData(button.form as HTMLFormElement),
      },
      { action: 'free', label: formatText('free') },
      { action: 'cancel', label: formatText('cancel') },
    ],
    render: (_: Event, dialog: { element: HTMLElement }) => bindValidation(token, dialog.element),
  });
  await enqueueJob(async () => {
    if (dialogResult === 'free') await releaseTokens([token]);
    if (dialogResult instanceof FormData)
      for (const role of ROLES) await saveMark(token, role, readMark(token, role, dialogResult));
  });
}
