// Runs in the page's own world before its first script. It must export nothing: that would make a global.
import { HOOK_PRESENCE, listen, post } from '../protocol/hook-channel.ts';
import { startHook } from './hook.ts';

// The window may have a hook already: from before the extension was reloaded, or from a frame's first blank document.
if (!post(HOOK_PRESENCE)) {
  listen(HOOK_PRESENCE, () => {});
  startHook();
}
