import { parseJson } from '../core/json.ts';
import { type HookCommand, listen, TO_HOOK } from '../protocol/hook-channel.ts';
import { currentApi, discoverApi, reportApi, reportLegacyApi, watchForApi, watchForms } from './discovery.ts';
import { reportDeclarations } from './registrations.ts';
import { serveRequest } from './relay.ts';
import { startReporting, wakeBridge } from './reporter.ts';

function obey(command: HookCommand): void {
  switch (command.type) {
    case 'stand-by':
      discoverApi();
      reportApi();
      wakeBridge();
      break;
    case 'attach':
      discoverApi();
      watchForms();
      startReporting(() => {
        reportApi();
        reportDeclarations('all');
      });
      break;
    case 'sync':
      discoverApi();
      reportLegacyApi();
      reportDeclarations('new');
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
