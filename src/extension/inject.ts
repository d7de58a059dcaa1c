/** Starts the manifest's content scripts in documents that were open before the extension was. */
export async function injectContentScripts(
  target: chrome.scripting.InjectionTarget,
  { immediately = false } = {},
): Promise<void> {
  for (const script of chrome.runtime.getManifest().content_scripts ?? []) {
    const world = Reflect.get(script, 'world') ?? 'ISOLATED';
    await chrome.scripting.executeScript({
      target,
      files: script.js ?? [],
      world,
      injectImmediately: immediately,
    });
  }
}

/** The tool count of every document in a tab. Unlike `getAllFrames`, this reaches blob: frames. */
export function countToolsByDocument(tabId: number): Promise<chrome.scripting.InjectionResult<number>[]> {
  return chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    // Otherwise one frame that never loads would hold up the answer.
    injectImmediately: true,
    func: () => globalThis.webmcpBridge?.toolCount() ?? 0,
  });
}
