import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Forecast } from '../../view-models/forecasts.js';
import { listTables } from '../../view-models/rule-sets.js';
import { capitalizeText } from '../format.js';
import { createRange, parseCreatureId } from '../roster.js';
import { useStore } from '../store.js';
import { Panel } from './controls.js';

/** In pixels. */
const CHARACTER_WIDTH = 7.5;
const MIN_COLUMN_WIDTH = 28;

function estimateWidth(texts: readonly string[]): number {
  return Math.max(MIN_COLUMN_WIDTH, ...texts.map(({ length }) => length * CHARACTER_WIDTH));
}

/** By `row column`, the keys of the groups whose targets use that cell. */
function listGroupsByCell(forecast: Forecast | undefined): Map<string, Set<string>> {
  const groupsByCell = new Map<string, Set<string>>();
  for (const { id, cell } of forecast?.targets ?? []) {
    if (!cell) continue;
    const cellKey = `${cell.row} ${cell.column}`;
    groupsByCell.set(cellKey, (groupsByCell.get(cellKey) ?? new Set<string>()).add(parseCreatureId(id)[0]));
  }
  return groupsByCell;
}

export function TablePanel(): JSX.Element | null {
  const { ruleSet, assessment } = useStore();
  const forecast = assessment.prediction?.forecast;
  const table = forecast ? forecast.table : listTables(ruleSet.id).tables[0];
  if (!table) return null;
  const title = ruleSet.effects.length > 1 ? `${capitalizeText(table.grid[0]?.[0] ?? '')} table` : 'Table';
  const groupsByCell = listGroupsByCell(forecast);
  const aside = groupsByCell.size > 0 && <p class="note">The attempt uses the lit cells.</p>;
  return (
    <Panel id="table" title={title} aside={aside}>
      <WrappedTable grid={table.grid} groupsByCell={groupsByCell} />
      <p class="note" id="legend">
        {table.legend.split(/(?<=\. )/).map((sentence) => (
          <span key={sentence}>{sentence}</span>
        ))}
      </p>
    </Panel>
  );
}

interface WrappedTableProps {
  readonly grid: readonly (readonly string[])[];
  readonly groupsByCell: ReadonlyMap<string, ReadonlySet<string>>;
}

/** Splits the columns among as many tables as the width requires, so that none is clipped. */
function WrappedTable({ grid, groupsByCell }: WrappedTableProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const measureWidth = (): void => setWidth(container.current?.clientWidth ?? Infinity);
    measureWidth();
    addEventListener('resize', measureWidth);
    return () => removeEventListener('resize', measureWidth);
  }, []);

  const [header = [], ...rows] = grid;
  const columnCount = header.length - 1;
  const headingWidth = estimateWidth(rows.map(([heading = '']) => heading)) + 16;
  const fittingCount = Math.max(Math.floor((width - headingWidth) / estimateWidth(header.slice(1))), 1);
  const tableCount = Math.max(Math.ceil(columnCount / fittingCount), 1);
  const columnsPerTable = Math.ceil(columnCount / tableCount);
  const renderTable = (tableIndex: number): JSX.Element => {
    const columns = createRange(
      tableIndex * columnsPerTable + 1,
      Math.min((tableIndex + 1) * columnsPerTable, columnCount),
    );
    const range = `${header[columns[0] as number]} to ${header[columns.at(-1) as number]}`;
    return (
      <table key={tableIndex} aria-label={`${header[0]}, columns ${range}`}>
        <thead>
          <tr>
            <td style={{ width: `${headingWidth}px` }} />
            {columns.map((column) => (
              <th key={column} scope="col">
                {header[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, rowIndex) => (
            <tr key={cells[0]}>
              <th scope="row">{cells[0]}</th>
              {columns.map((column) => {
                const groupKeys = [...(groupsByCell.get(`${rowIndex + 1} ${column}`) ?? [])].join(' ');
                return groupKeys ? (
                  <td key={column} data-groups={groupKeys} title={`Group ${groupKeys}`}>
                    <mark>{cells[column]}</mark>
                  </td>
                ) : (
                  <td key={column}>{cells[column]}</td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    );
  };
  return <div ref={container}>{createRange(0, tableCount - 1).map(renderTable)}</div>;
}
