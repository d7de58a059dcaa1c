import { parseJson } from '../core/json/json.ts';
import {
  HOOK_COUNT,
  type HookCommand,
  type HookCount,
  listen,
  post,
  TO_HOOK,
} from '../protocol/hook-channel.ts';
import { awaitExecution, watchUncaught } from './debugging.ts';
import {
  currentApi,
  discoverApi,
  hasApi,
  mayHaveMissedTools,
  reportApi,
  reportLegacyApi,
  watchForApi,
  watchForms,
} from './discovery.ts';
import { countRegistrations, reportDeclarations } from './registry.ts';
import { serveRequest } from './relay.ts';
import { attach, detach } from './reporter.ts';
import { reportWait } from './waits.ts';

function obey(command: HookCommand): void {
  switch (command.type) {
    case 'count': {
      discoverApi();
      const count: HookCount = {
        tools: countRegistrations(),
        hasApi: hasApi(),
        isPartial: mayHaveMissedTools(),
      };
      post(HOOK_COUNT, count);
      break;
    }
    case 'watch-forms':
      watchForms();
      break;
    case 'watch-uncaught':
      watchUncaught(command.isOn);
      break;
    case 'await-execution':
      awaitExecution(command.name);
      break;
    case 'attach':
      discoverApi();
      watchForms();
      attach(() => {
        reportApi();
        reportWait();
        reportDeclarations('all');
      });
      break;
    case 'detach':
      detach();
      break;
    case 'sync':
      discoverApi();
      reportLegacyApi();
      reportDeclarations('changed');
      break;
    default:
      serveRequest(command, currentApi());
  }
}

export function startHook(): void {
  discoverApi();
  watchForApi();
  listen(TO_HOOK, (text) => {
    const command = parseJson(text);
    if (command) obey(command as HookCommand);
  });
}
