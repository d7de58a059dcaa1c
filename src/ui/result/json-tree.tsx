import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Json } from '../../core/json/json.ts';
import { plural } from '../../core/text/format.ts';
import { Fold } from '../parts/fold.tsx';
import { LongText } from '../parts/long-text.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ShowMore } from '../parts/show-more.tsx';

const PAGE = 100;
/** About how many rows are open at first. Each level shares what is left among its children. */
const OPEN_ROWS = 400;

/** So that a long chain of single children does not open all the way. */
const LEVEL_COST = 10;

interface NodeProps {
  name?: string;
  value: Json;
  room: number;
}

function Children({ value, room }: { value: object; room: number }): JSX.Element {
  const limit = useSignal(PAGE);
  const keys = Object.keys(value);
  return (
    <div class="json-children">
      {keys.slice(0, limit.value).map((key) => (
        <Node
          key={key}
          name={key}
          value={Reflect.get(value, key)}
          room={(room - LEVEL_COST) / keys.length - 1}
        />
      ))}
      <ShowMore limit={limit} total={keys.length} />
    </div>
  );
}

function Node({ name, value, room }: NodeProps): JSX.Element {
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
        {label}
        <span class={typeof value === 'string' ? 'json-string' : 'json-literal'}>
          <LongText text={typeof value === 'string' ? `"${value}"` : JSON.stringify(value)} />
        </span>
      </div>
    );
  }
  const summary = Array.isArray(value) ? `[${plural(size, 'item')}]` : `{${plural(size, 'key')}}`;
  return (
    <Fold
      class="json-branch"
      open={size <= room}
      summary={
        <>
          {label}
          <span class="muted">{summary}</span>
        </>
      }
    >
      {() => <Children value={value as object} room={room} />}
    </Fold>
  );
}

export function JsonTree({ value }: { value: Json }): JSX.Element {
  const hasChildren = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
  return (
    <div class="json-tree mono">
      {hasChildren ? <Children value={value} room={OPEN_ROWS} /> : <Node value={value} room={0} />}
    </div>
  );
}
