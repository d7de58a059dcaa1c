import { parseWithinDepth } from '../../core/json/json.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { DECLARES_SECRET } from '../../core/secrets/declared.ts';
import { createSecretRecorder, type Schemas } from '../../core/secrets/recorder.ts';
import { setRecent } from '../../core/util/recent.ts';
import type { ListedTool } from '../../webmcp/read-tool.ts';
import type { Journal } from '../journal.ts';

export interface CallSecrets {
  /** As the journal's, but gives a call its `secrets` first. */
  write: Journal['write'];
  noteTool(tool: Pick<ListedTool, 'name' | 'inputSchema' | 'outputSchema'>): void;
  /** Calls from before the first list were logged without their tool's schemas, so they are looked at again. */
  reviseLog(): void;
}

export function createCallSecrets(journal: Pick<Journal, 'write' | 'log'>): CallSecrets {
  const withSecrets = createSecretRecorder();
  /** Only those that declare a secret. They outlast their tool, which a sign-in often removes as it runs. */
  const schemasByName = new Map<string, Schemas>();

  const write: Journal['write'] = (record) =>
    journal.write(record.type === 'call' ? withSecrets(record, schemasByName.get(record.toolName)) : record);

  return {
    write,
    noteTool({ name, inputSchema = '', outputSchema = '' }) {
      if (!DECLARES_SECRET.test(inputSchema) && !DECLARES_SECRET.test(outputSchema)) return;
      const schemas = {
        inputSchema: parseWithinDepth(inputSchema),
        outputSchema: parseWithinDepth(outputSchema),
      };
      setRecent(schemasByName, name, schemas, LIMITS.toolsPerDocument);
    },
    reviseLog() {
      for (const record of journal.log.values()) {
        if (record.type === 'call' && schemasByName.has(record.toolName)) write(record);
      }
    },
  };
}
