import { fileURLToPath } from 'node:url';

// The bundle is written to build/cli, as deep as this file, so the same paths hold from both.
export const EXTENSION_DIR = fileURLToPath(new URL('../../dist', import.meta.url));
export const DEMO_DIR = fileURLToPath(new URL('../../demo', import.meta.url));
