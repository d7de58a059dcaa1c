import type { ModelContextApi } from '../../webmcp/api.ts';

/** Unlike `nativeApi`, this does not make the browser start telling the frame of tool changes. */
export function hasNativeApi(): boolean {
  return 'modelContext' in document;
}

export function isApiAllowed(): boolean {
  return hasNativeApi() && document.featurePolicy?.allowsFeature('tools') !== false;
}

export function nativeApi(): ModelContextApi | undefined {
  // Reading modelContext on a detached document can crash the tab.
  return document.defaultView ? document.modelContext : undefined;
}
