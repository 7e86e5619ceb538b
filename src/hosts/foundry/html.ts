// A template tag that escapes every interpolated value, except markup that it built itself.

export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

function renderContent(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(renderContent).join('');
  if (content === false) return '';
  return `${content ?? ''}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function buildHtml(strings: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(strings.map((text, index) => text + renderContent(contents[index])).join(''));
}

export function buildOptions(
  options: readonly (readonly [value: string, label: string])[],
  selectedValue: string,
): Markup[] {
  return options.map(
    ([value, label]) =>
      buildHtml`<option value="${value}" ${value === selectedValue && 'selected'}>${label}</option>`,
  );
}
