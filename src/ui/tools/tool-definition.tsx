import type { JSX } from 'preact';
import { findOverruns } from '../../core/model/budgets.ts';
import type { Tool } from '../../core/model/tool.ts';
import { BudgetMeter } from '../parts/budget.tsx';
import { Fold } from '../parts/fold.tsx';
import { StackTrace } from '../parts/stack-trace.tsx';
import { JsonText } from '../result/json-text.tsx';
import { HintTable, hintsDiffer } from './hint-table.tsx';
import { ParameterTable } from './parameter-table.tsx';
import { ToolSource } from './tool-source.tsx';

export function DefinitionDetails({ tool }: { tool: Tool }): JSX.Element {
  const { inputSchema, outputSchema, declaration } = tool;
  const hasOverrun = findOverruns(tool).some(({ path }) => path.length > 0);
  const differs = hintsDiffer(tool);
  return (
    <div>
      {/* The keys open a fold anew when its reason appears, as after a hot reload. */}
      <Fold key={`parameters ${hasOverrun}`} summary="Parameters" open={hasOverrun}>
        {() => (
          <>
            <ParameterTable tool={tool} />
            <p class="muted">
              The tool's own name <BudgetMeter budget="toolName" text={tool.name} always /> and description{' '}
              <BudgetMeter budget="toolDescription" text={tool.description} always />
            </p>
          </>
        )}
      </Fold>
      <Fold key={`annotations ${differs}`} summary="Annotations" open={differs}>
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
