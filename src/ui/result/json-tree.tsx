import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Json, JsonPath } from '../../core/json/json.ts';
import { leastWidth, tableOf } from '../../core/result/table.ts';
import { plural } from '../../core/text/format.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { Fold } from '../parts/fold.tsx';
import { isNarrow } from '../parts/layout.ts';
import { LongText } from '../parts/long-text.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ShowMore } from '../parts/show-more.tsx';
import { BudgetEnd } from './budget-end.tsx';
import { ResultTable } from './result-table.tsx';

const PAGE = 100;
/** About how many rows are open at first. Each level shares what is left among its children. */
const OPEN_ROWS = 400;

/** So that a long chain of single children does not open all the way. */
const LEVEL_COST = 10;

/** About how many characters fit across the result's pane. */
const NARROW_CHARACTERS = 52;
const WIDE_CHARACTERS = 60;

interface NodeProps {
  name?: string;
  value: Json;
  room: number;
  /** From here to the value in which the result's budget ends. */
  budgetEnd?: JsonPath;
}

/** Escapes what could be taken for the string's end. Line breaks stay, so that long texts can be read. */
const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

function Members({ value, room, budgetEnd }: Omit<NodeProps, 'value'> & { value: object }): JSX.Element {
  const keys = Object.keys(value);
  const endKey = budgetEnd?.[0]?.toString();
  const limit = useSignal(Math.max(PAGE, endKey === undefined ? 0 : keys.indexOf(endKey) + 1));
  return (
    <div class="json-children">
      {keys.slice(0, limit.value).map((key) => (
        <Node
          key={key}
          name={key}
          value={Reflect.get(value, key)}
          room={(room - LEVEL_COST) / keys.length - 1}
          budgetEnd={key === endKey ? budgetEnd?.slice(1) : undefined}
        />
      ))}
      <ShowMore limit={limit} total={keys.length} />
    </div>
  );
}

/** A list of like objects is a table at first, if that fits without breaking words. */
function Children({ name = 'Rows', value, room, budgetEnd }: NodeProps): JSX.Element {
  const table = useMemo(() => tableOf(value), [value]);
  const choice = useSignal<boolean | undefined>(undefined);
  if (!table) return <Members value={value as object} room={room} budgetEnd={budgetEnd} />;
  const isTable = choice.value ?? leastWidth(table) <= (isNarrow.value ? NARROW_CHARACTERS : WIDE_CHARACTERS);
  const toggle = (): void => {
    choice.value = !isTable;
  };
  return (
    <>
      <button type="button" class="quiet table-toggle" aria-pressed={isTable} onClick={toggle}>
        Table
      </button>
      {isTable ? (
        <ResultTable table={table} label={revealHidden(name)} budgetEnd={budgetEnd?.[0]} />
      ) : (
        <Members value={value as object} room={room} budgetEnd={budgetEnd} />
      )}
    </>
  );
}

function Node({ name, value, room, budgetEnd }: NodeProps): JSX.Element {
  const label = name !== undefined && (
    <>
      <span class="json-key">
        <PageText text={name} />
      </span>
      {': '}
    </>
  );
  const size = typeof value === 'object' && value !== null ? Object.keys(value).length : 0;
  if (size === 0) {
    return (
      <div class="json-leaf">
        {budgetEnd && <BudgetEnd within="value" />}
        {label}
        <span class={typeof value === 'string' ? 'json-string' : 'json-literal'}>
          <LongText text={typeof value === 'string' ? quoted(value) : JSON.stringify(value)} />
        </span>
      </div>
    );
  }
  const summary = Array.isArray(value) ? `[${plural(size, 'item')}]` : `{${plural(size, 'key')}}`;
  return (
    <Fold
      class="json-branch"
      open={size <= room || budgetEnd !== undefined}
      summary={
        <>
          {label}
          <span class="muted">{summary}</span>
        </>
      }
    >
      {() => <Children name={name} value={value} room={room} budgetEnd={budgetEnd} />}
    </Fold>
  );
}

export function JsonTree({ value, budgetEnd }: Pick<NodeProps, 'value' | 'budgetEnd'>): JSX.Element {
  const hasChildren = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
  return (
    <div class="json-tree mono">
      {hasChildren ? (
        <Children value={value} room={OPEN_ROWS} budgetEnd={budgetEnd} />
      ) : (
        <Node value={value} room={0} />
      )}
    </div>
  );
}
