import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toPointer } from '../../core/json/json.ts';
import type { Call, Returned } from '../../core/model/call.ts';
import { valueForSchema } from '../../core/schema/result-value.ts';
import { formatCount } from '../../core/text/format.ts';
import { type Validation, validateValue } from '../../state/worker/validator.ts';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';

const SHOWN_ISSUES = 10;

/** The browser does not check a result against `outputSchema`, so the inspector does. */
export function OutputCheck({ call, result }: { call: Call; result: Returned }): JSX.Element | null {
  const { tool, returnKind } = call;
  const schema = tool?.outputSchema;
  const [validation, setValidation] = useState<Validation>();
  useEffect(() => {
    if (schema === undefined || result.clipped) return;
    void validateValue(schema, valueForSchema(schema, result, returnKind)).then(setValidation);
  }, [result, returnKind, schema]);

  if (!validation) return null;
  const problems = validation.schemaErrors.length > 0 ? validation.schemaErrors : validation.issues;
  if (problems.length === 0) return <p class="muted">The result fits the tool's output schema.</p>;
  const title =
    validation.schemaErrors.length > 0
      ? 'The output schema is malformed.'
      : 'The result breaks the output schema.';
  return (
    <Notice tone="danger" title={title}>
      {problems.slice(0, SHOWN_ISSUES).map(({ path, message }) => (
        <p>
          <PageText text={`${toPointer(path) || 'The whole'}: ${message}`} />
        </p>
      ))}
      {problems.length > SHOWN_ISSUES && <p>And {formatCount(problems.length - SHOWN_ISSUES)} more.</p>}
    </Notice>
  );
}
