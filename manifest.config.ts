import { defineManifest } from '@crxjs/vite-plugin';
import packageJson from './package.json' with { type: 'json' };

const everyFrame = {
  matches: ['<all_urls>'],
  all_frames: true,
  match_about_blank: true,
  match_origin_as_fallback: true,
};

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/${size}.png`]));

/** Carries a large result much faster than JSON does. It stands apart because crxjs's types lack the key. */
const messaging = { message_serialization: 'structured_clone' };

export default defineManifest<string>({
  manifest_version: 3,
  name: 'WebMCP Inspector',
  description: 'List, call and check the tools that a page publishes for AI agents through WebMCP.',
  version: packageJson.version,
  minimum_chrome_version: '150',
  icons,
  action: { default_title: 'WebMCP Inspector', default_icon: icons },
  permissions: ['scripting', 'sidePanel', 'storage', 'webNavigation', 'webRequest'],
  host_permissions: ['<all_urls>'],
  background: { service_worker: 'src/background/service-worker.ts', type: 'module' },
  ...messaging,
  side_panel: { default_path: 'src/sidepanel/index.html' },
  devtools_page: 'src/devtools/index.html',
  content_scripts: [
    { ...everyFrame, js: ['src/page/hook.iife.ts'], run_at: 'document_start', world: 'MAIN' },
    // Any earlier, and this world would never see an API that a <meta> trial token turns on.
    { ...everyFrame, js: ['src/content/bridge.iife.ts'], run_at: 'document_end' },
  ],
});
