import { exportJson } from '../export/export-json.ts';
import { describeSuite, type SuiteFile } from './own-format.ts';
import { checksAnything } from './suite.ts';

export interface TestSources {
  runtime: string;
  pageScript: string;
}

/** In JavaScript, unlike JSON, a plain `__proto__` key sets the prototype. */
const literal = (value: unknown): string =>
  exportJson(value).replace(/^( *)"__proto__":/gm, '$1["__proto__"]:');

/** A test file that needs only `@playwright/test`. Text from the page or the user is only ever in a literal. */
export function writePlaywrightTest(
  { suites, mutedRules }: SuiteFile,
  address: string,
  sources: TestSources,
): string {
  const described = suites.filter(checksAnything).map(({ name, url, keepGoing, steps, snapshot }) =>
    describeSuite({
      name,
      url,
      keepGoing,
      snapshot,
      steps: steps.map((step) => ({ ...step, mockOutput: undefined })),
    }),
  );
  return `// Exported by WebMCP Inspector (test format 2). Run it with: npx playwright test
// It needs Chrome or Chromium 150 or later, and no extension.
//
//   WEBMCP_URL            in place of START_ADDRESS: the site, and the page for a suite without a url
//   WEBMCP_ALLOW          consequential tools that may really run, as name or name@origin, separated by commas
//   WEBMCP_SECRET_<NAME>  the value of {"$secret": "<NAME>"}

const START_ADDRESS = ${literal(address)};

const SUITES = ${literal(described)};

// A budget whose audit rule is listed here fails no step.
const MUTED_RULES = ${literal(mutedRules)};

// The rest is the inspector's step runner.

${sources.runtime}
function pageScript() {
${sources.pageScript}}

defineTests(SUITES, START_ADDRESS, pageScript, MUTED_RULES);
`;
}
