// Keeps the keyboard focus on a visible element when a render removes the focused one.

let pendingSelector: string | null = null;
let fallbackScopes: Element[] = [];

export function getControlSelector(name: string): string {
  return `[name="${CSS.escape(name)}"]`;
}

/** Focuses the first match of `selector` after the next render, and scrolls it into view. */
export function requestFocus(selector: string): void {
  pendingSelector = selector;
}

/** Records where the focus can move to: each focusable ancestor, innermost first, and the element after it. */
export function recordFocusScopes(): void {
  fallbackScopes = [];
  for (let element = document.activeElement; element; element = element.parentElement)
    for (const candidate of [element, element.nextElementSibling])
      if (candidate?.matches('[tabindex="-1"]')) fallbackScopes.push(candidate);
}

export function focusElement(element: Element | null | undefined): void {
  (element as HTMLElement | null)?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}

/** Runs after each render. */
export function restoreFocus(): void {
  const requested = pendingSelector && document.querySelector(pendingSelector);
  if (requested) focusElement(requested);
  else if (document.activeElement === document.body)
    focusElement(fallbackScopes.find(({ isConnected }) => isConnected));
  pendingSelector = null;
  fallbackScopes = [];
}
