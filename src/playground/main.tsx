import { type JSX, render } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import { AttemptPanel } from './components/attempt-panel.js';
import { MapPanel } from './components/map-panel.js';
import { PriestPanel } from './components/priest-panel.js';
import { LogPanel, ResultPanel } from './components/result-panel.js';
import { RosterPanel } from './components/roster-panel.js';
import { TablePanel } from './components/table-panel.js';
import { Toolbar } from './components/toolbar.js';
import { focusElement, restoreFocus } from './focus.js';
import { hasMap } from './hex-grid.js';
import { formatLink, parseLink } from './link.js';
import { createInitialState } from './roster-actions.js';
import type { State } from './state.js';
import { StoreContext, useCreateStore } from './store.js';

// The page's Content Security Policy forbids generated code. This copy of zod is the page's own.
z.config({ jitless: true });

const LINK_ERRORS = {
  damaged: 'This link is damaged: it was cut short or changed. Check that all of it was copied.',
  'newer-version': 'This link was made by a newer version of the page. Open it in that version.',
};

/** The style sheet keeps the sidebar in view. It needs the height for a sidebar that is taller than the window. */
function Sidebar(): JSX.Element {
  useLayoutEffect(() => {
    const sidebar = document.getElementById('sidebar') as HTMLElement;
    const observer = new ResizeObserver(() =>
      sidebar.style.setProperty('--height', `${sidebar.offsetHeight}px`),
    );
    observer.observe(sidebar);
    return () => observer.disconnect();
  }, []);
  return (
    <div id="sidebar">
      <AttemptPanel />
      <ResultPanel />
    </div>
  );
}

function FightPage({ initialState }: { initialState: State }): JSX.Element {
  const store = useCreateStore(initialState);
  useLayoutEffect(restoreFocus);
  const showsMap = hasMap(store.ruleSet);
  return (
    <StoreContext.Provider value={store}>
      <Toolbar />
      <main class={showsMap ? 'has-map' : undefined}>
        <PriestPanel />
        {showsMap && <MapPanel />}
        <RosterPanel />
        <Sidebar />
        <TablePanel />
        <LogPanel />
      </main>
    </StoreContext.Provider>
  );
}

/** The link stays in the address until the GM starts a new fight, and then in the browser's history. */
function LinkErrorPage({ message }: { message: string }): JSX.Element {
  const startFight = (): void => {
    history.pushState(null, '', formatLink(createInitialState()));
    renderPage();
    focusElement(document.getElementById('priests'));
  };
  return (
    <main id="link-error" class="panel">
      <h1>Turn Undead</h1>
      <p role="alert">{message}</p>
      <p class="note">The address is unchanged. If you start a new fight, Back returns to it.</p>
      <button type="button" class="primary" onClick={startFight}>
        Start a new fight
      </button>
    </main>
  );
}

function ErrorBoundary({ children }: { children: JSX.Element }): JSX.Element {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  return error ? <LinkErrorPage message={`The page cannot show this link's fight. ${error}`} /> : children;
}

function renderPage(): void {
  const { state, error } = parseLink(location.hash);
  // A new key discards the previous link's state.
  render(
    state ? (
      <ErrorBoundary key={state}>
        <FightPage initialState={state} />
      </ErrorBoundary>
    ) : (
      <LinkErrorPage message={LINK_ERRORS[error]} />
    ),
    document.body,
  );
}

// After a button that acts once, the second click of a double click would reach whatever is now under the pointer.
let ignoresRepeatClicks = false;
function filterRepeatClick(event: MouseEvent): void {
  if (event.detail <= 1) ignoresRepeatClicks = (event.target as Element).closest('[data-once]') !== null;
  else if (ignoresRepeatClicks) {
    event.preventDefault();
    event.stopPropagation();
  }
}
addEventListener('mousedown', filterRepeatClick, { capture: true });
addEventListener('click', filterRepeatClick, { capture: true });
addEventListener('popstate', renderPage);
renderPage();
