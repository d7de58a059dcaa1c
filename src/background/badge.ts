import { countToolsByDocument } from '../extension/inject.ts';
import { browser } from './browser.ts';

/** Counts afresh each time, so there is nothing to lose when the worker stops. */
export async function updateBadge(tabId: number): Promise<void> {
  try {
    const documents = await countToolsByDocument(tabId);
    const count = documents.reduce((sum, { result }) => sum + (result ?? 0), 0);
    const text = count > 999 ? '999+' : String(count || '');
    await Promise.all([
      browser.action.setBadgeText({ tabId, text }),
      browser.action.setBadgeBackgroundColor({ tabId, color: '#d3e3fd' }),
    ]);
  } catch {
    // The tab has closed or moved to a page that is closed to us, and its badge went with it.
  }
}
