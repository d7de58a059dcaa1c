import type { JSX } from 'preact';
import { isJsonObject, type Json } from '../../core/json/json.ts';
import { heldFields } from '../../core/model/frame.ts';
import type { Tool } from '../../core/model/tool.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';

/** A form also submits what its other fields already hold. */
export function HeldValues({ tool, input }: { tool: Tool; input: Json }): JSX.Element | null {
  const { frames } = useSession();
  if (tool.kind !== 'form') return null;
  const held = heldFields(tool, frames.all.value).filter(
    ({ name }) => !(isJsonObject(input) && Object.hasOwn(input, name)),
  );
  if (held.length === 0) return null;
  return (
    <div class="held-values">
      <p class="muted">The form also submits what its other fields hold now:</p>
      <ul class="mono">
        {held.map(({ name, values }) => (
          <li>
            <span class="json-key">
              <PageText text={name} />
            </span>
            : <PageText text={values.join(', ')} />
          </li>
        ))}
      </ul>
    </div>
  );
}
