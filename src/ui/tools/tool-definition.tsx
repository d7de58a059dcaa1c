import type { JSX } from 'preact';
import type { Tool } from '../../core/model/tool.ts';
import { Fold } from '../parts/fold.tsx';
import { StackTrace } from '../parts/stack-trace.tsx';
import { JsonText } from '../result/json-text.tsx';
import { HintTable } from './hint-table.tsx';
import { ParameterTable } from './parameter-table.tsx';
import { ToolSource } from './tool-source.tsx';

export function DefinitionDetails({ tool }: { tool: Tool }): JSX.Element {
  const { inputSchema, outputSchema, declaration } = tool;
  return (
    <div>
      <Fold summary="Parameters" open>
        {() => <ParameterTable tool={tool} />}
      </Fold>
      <Fold summary="Annotations" open>
        {() => <HintTable tool={tool} />}
      </Fold>
      {inputSchema !== undefined && (
        <Fold summary="Input schema as JSON">{() => <JsonText value={inputSchema} />}</Fold>
      )}
      {outputSchema !== undefined && (
        <Fold summary="Output schema as JSON">{() => <JsonText value={outputSchema} />}</Fold>
      )}
      {declaration?.exposedTo && (
        <Fold summary="Exposed to">{() => <JsonText value={declaration.exposedTo ?? []} />}</Fold>
      )}
      {declaration && <Fold summary="Source">{() => <ToolSource tool={tool} />}</Fold>}
      {declaration && (
        <Fold summary="Registered at">
          {() => <StackTrace stack={declaration.stack} frame={tool.frame} isBrief />}
        </Fold>
      )}
    </div>
  );
}
