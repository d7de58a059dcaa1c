import type { CSSProperties, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../core/text/format.ts';
import { AddButton } from './add-button.tsx';
import type { RowsProps } from './field-props.ts';

/** About a screenful is drawn at once, and the rest over the next frames. */
const FIRST_BATCH = 20;
const LATER_BATCH = 60;
/** A pasted value can have thousands of rows. Past this many they wait behind a button. */
const PAGE_SIZE = 300;

interface Props extends RowsProps {
  count: number;
  row(index: number): JSX.Element;
  style?: CSSProperties;
}

/** The rows of an array or object, and the button that adds one. */
export function Rows({ count, row, style, ...props }: Props): JSX.Element | null {
  const [drawn, setDrawn] = useState(FIRST_BATCH);
  const [limit, setLimit] = useState(PAGE_SIZE);
  // Keeping one ahead of the count lets a new row appear, and take the focus, at once.
  useEffect(() => {
    if (drawn <= count && drawn < limit) setDrawn(Math.min(drawn + LATER_BATCH, limit));
  }, [drawn, count, limit]);
  if (count === 0) return null;

  const waiting = count - limit;
  const add: RowsProps['onChange'] = (next) => {
    if (count >= limit) setLimit(limit + PAGE_SIZE);
    if (count >= drawn) setDrawn(count + 1);
    props.onChange(next);
  };
  return (
    <>
      <div class="field-children" style={style}>
        {Array.from({ length: Math.min(count, drawn) }, (_, index) => row(index))}
      </div>
      <div class="field-footer">
        {waiting > 0 ? (
          <button type="button" class="quiet field-add" onClick={() => setLimit(limit + PAGE_SIZE)}>
            More rows ({formatCount(waiting)} not shown)
          </button>
        ) : (
          <AddButton {...props} onChange={add} />
        )}
      </div>
    </>
  );
}
