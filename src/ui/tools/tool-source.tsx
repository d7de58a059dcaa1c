import type { JSX } from 'preact';
import type { Tool } from '../../core/model/tool.ts';
import type { Definition } from '../../core/source/place.ts';
import { useSession } from '../context.ts';
import { SourceExcerpt, SourceLink } from '../parts/source.tsx';
import { useSources } from '../parts/use-sources.ts';

function useDefinition(tool: Tool): Definition | undefined {
  const frame = useSession().frames.all.value.find(({ documentId }) => documentId === tool.frame.documentId);
  return useSources(
    (sources) => sources.locate(tool),
    [tool.id, tool.declaration?.serial, frame?.hotUpdates],
  );
}

function DefinitionLink({ definition }: { definition: Definition }): JSX.Element {
  const { foundBy, matches = 1 } = definition;
  return (
    <>
      {foundBy === 'registration' && 'registered at '}
      <SourceLink place={definition} />
      {foundBy === 'name' && ` (found by name${matches > 1 ? `, first of ${matches}` : ''})`}
    </>
  );
}

/** Continues a line of facts about the tool. */
export function ToolSourceLink({ tool }: { tool: Tool }): JSX.Element | null {
  const definition = useDefinition(tool);
  if (!definition) return null;
  return (
    <>
      {' · '}
      <DefinitionLink definition={definition} />
    </>
  );
}

export function ToolSource({ tool }: { tool: Tool }): JSX.Element | null {
  const definition = useDefinition(tool);
  if (!definition) return null;
  return (
    <div>
      <p class="muted">
        The tool: <DefinitionLink definition={definition} />
      </p>
      <SourceExcerpt place={definition} />
    </div>
  );
}
