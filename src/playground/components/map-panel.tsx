import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { filterHexesInArc } from '../../view-models/form-options.js';
import { formatConditions, getStatusLabel } from '../format.js';
import { FACINGS, formatHex, getHexCenter, MAP_HEXES } from '../hex-grid.js';
import { type Creature, getCreatureName, getPriestName } from '../roster.js';
import { updateCreatures, updatePriest } from '../roster-actions.js';
import type { Hex } from '../state.js';
import { useStore } from '../store.js';
import { Button, Panel } from './controls.js';

const HEX_CORNERS = '1,0 .5,.866 -.5,.866 -1,0 -.5,-.866 .5,-.866';
const ARROW_STEPS: Partial<Record<string, Hex>> = {
  ArrowUp: { q: 0, r: -1 },
  ArrowDown: { q: 0, r: 1 },
  ArrowLeft: { q: -1, r: 0 },
  ArrowRight: { q: 1, r: 0 },
};

export function MapPanel(): JSX.Element {
  const { state, view, ruleSet, roster, priest, selection, changeFight, changeSettings, changeView } =
    useStore();
  const { fight } = state;
  const [tabStopKey, setTabStopKey] = useState(formatHex(priest.position));
  const arcKeys = useMemo(
    () =>
      new Set(
        filterHexesInArc(ruleSet.id, priest.position, FACINGS[priest.facing] as Hex, MAP_HEXES).map(
          formatHex,
        ),
      ),
    [ruleSet, priest],
  );
  // A living creature is drawn in preference to a dead one on the same hex.
  const creaturesByHex = Map.groupBy(
    roster.creatures
      .filter(({ stats }) => stats.position)
      .toSorted((a, b) => Number(a.isDead) - Number(b.isDead)),
    ({ stats }) => formatHex(stats.position as Hex),
  );
  const movingCreature = selection.length === 1 ? selection[0] : undefined;
  const isPriestMoving = view.selectedIds.has(priest.id);
  const priestName = getPriestName(fight, priest.id);

  const renderHex = (hex: Hex): JSX.Element => {
    const key = formatHex(hex);
    const creature: Creature | undefined = creaturesByHex.get(key)?.[0];
    const hexPriest = roster.priests.find(({ position }) => formatHex(position) === key);
    const hasSymbol = roster.priests.some(
      ({ snapshot, symbolPosition }) =>
        snapshot?.hasSymbol === false && symbolPosition && formatHex(symbolPosition) === key,
    );
    const occupant = hexPriest ?? creature;
    const isSelected = occupant !== undefined && view.selectedIds.has(occupant.id);
    const activateHex = (): void => {
      const isFree = !isSelected && !hexPriest && (!creature || creature.isDead);
      if (isFree && movingCreature)
        changeFight(`Move ${movingCreature.id}`, (current) =>
          updateCreatures(current, [movingCreature], () => ({ position: hex })),
        );
      else if (isFree && isPriestMoving)
        changeFight(`Move ${priestName}`, (current) => updatePriest(current, priest.id, { position: hex }));
      else if (occupant && !isSelected) {
        if (hexPriest && hexPriest !== priest) changeSettings({ priestId: hexPriest.id, effect: null });
        changeView({ selectedIds: new Set([occupant.id]) });
        return;
      }
      changeView({ selectedIds: new Set() });
    };
    const handleKeyDown = (event: KeyboardEvent): void => {
      const step = ARROW_STEPS[event.key];
      if (step)
        document
          .querySelector<SVGElement>(`[data-hex="${formatHex({ q: hex.q + step.q, r: hex.r + step.r })}"]`)
          ?.focus();
      else if (event.key === ' ' || event.key === 'Enter') activateHex();
      else return;
      event.preventDefault();
    };
    const label = [
      hexPriest && getPriestName(fight, hexPriest.id),
      creature && `${creature.id} ${getCreatureName(creature)}`,
      creature && formatConditions(fight, creature),
      hasSymbol && 'dropped symbol',
      `hex ${key}`,
      arcKeys.has(key) && 'in the arc',
    ]
      .filter(Boolean)
      .join(', ');
    const { x, y } = getHexCenter(hex);
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
      <g
        key={key}
        role="button"
        class={arcKeys.has(key) ? 'hex in-arc' : 'hex'}
        data-hex={key}
        data-status={hexPriest ? (hexPriest.isDead ? 'killed' : '') : creature && getStatusLabel(creature)}
        tabindex={key === tabStopKey ? 0 : -1}
        transform={`translate(${x} ${y})`}
        aria-label={label}
        aria-pressed={isSelected}
        onClick={activateHex}
        onFocus={() => setTabStopKey(key)}
        onKeyDown={handleKeyDown}
      >
        <title>{label}</title>
        <polygon points={HEX_CORNERS} />
        {occupant && (
          <circle
            class={hexPriest ? (hexPriest === priest ? 'priest active' : 'priest') : 'token'}
            r="0.66"
          />
        )}
        {hexPriest && (
          <path
            class="facing"
            d="M0-.48.34.36 0 .16-.34.36Z"
            transform={`rotate(${hexPriest.facing * 60})`}
          />
        )}
        {!hexPriest && creature && <text y="0.17">{creature.id}</text>}
        {hasSymbol && (
          <path
            class="symbol"
            d="M0-.5.14-.14.5 0 .14.14 0 .5-.14.14-.5 0-.14-.14Z"
            transform={occupant && 'translate(.5 .45) scale(.75)'}
          />
        )}
      </g>
    );
  };

  const rotatePriest = (stepCount: number): boolean =>
    changeFight(`Rotate ${priestName}`, (current) =>
      updatePriest(current, priest.id, { facing: (priest.facing + stepCount) % FACINGS.length }),
    );
  const aside = (
    <div class="buttons">
      <Button
        label="↺"
        variant="icon"
        ariaLabel="Face left"
        isRepeatable
        onClick={() => rotatePriest(FACINGS.length - 1)}
      />
      <Button label="↻" variant="icon" ariaLabel="Face right" isRepeatable onClick={() => rotatePriest(1)} />
    </div>
  );
  const movingName = movingCreature?.id ?? (isPriestMoving && priestName);
  return (
    <Panel id="map" title="Map" aside={aside}>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element */}
      <svg
        viewBox="-7.03 -7.83 14.06 15.66"
        role="group"
        aria-label="Hex map. Arrow keys move the focus, and Space selects."
      >
        {MAP_HEXES.map(renderHex)}
      </svg>
      <ul class="map-key">
        <li class="arc">In the arc</li>
        <li class="avoiding">Avoiding</li>
        <li class="symbol">Dropped symbol</li>
      </ul>
      <p class="note hint" aria-live="polite">
        {movingName
          ? `Choose a free hex for ${movingName}.`
          : 'To move a creature or a priest, choose it and then a free hex.'}
      </p>
    </Panel>
  );
}
