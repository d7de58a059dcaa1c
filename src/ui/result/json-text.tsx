import './result.css';
import stringify from 'json-stringify-pretty-compact';
import type { JSX } from 'preact';
import type { Json } from '../../core/json/json.ts';
import { isNarrow, isShort } from '../parts/layout.ts';
import { LongText } from '../parts/long-text.tsx';
import { PageText } from '../parts/page-text.tsx';

/** Longer JSON is shown without colour, which would take an element per token. */
const COLOURED_LENGTH = 2000;
const TOKEN = /("(?:[^"\\]|\\.)*":?|[\w.+-]+)/;

function classOf(token: string): string {
  if (!token.startsWith('"')) return 'json-literal';
  return token.endsWith(':') ? 'json-key' : 'json-string';
}

/** A value as JSON text, in which whatever fits a line stays on one. A short panel packs more in a line. */
export function JsonText({ value }: { value: Json }): JSX.Element {
  const text = stringify(value, { maxLength: isNarrow.value ? 42 : isShort.value ? 110 : 56 });
  return (
    <pre class="json-text">
      {text.length > COLOURED_LENGTH ? (
        <LongText text={text} />
      ) : (
        text.split(TOKEN).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <span class={classOf(part)}>
              <PageText text={part} />
            </span>
          ),
        )
      )}
    </pre>
  );
}
