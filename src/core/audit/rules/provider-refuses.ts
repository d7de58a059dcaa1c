import { isForDebugging } from '../../model/tool.ts';
import { PROVIDERS } from '../../providers/providers.ts';
import { refusalsOfTool } from '../../providers/refusals.ts';
import {
  type KnownProvider,
  MAX_TOOLS,
  RESTRICTIONS,
  type Restriction,
} from '../../providers/restrictions.ts';
import { formatCount } from '../../text/format.ts';
import { isInUse } from '../definition.ts';
import type { Rule, Violation } from '../rule.ts';
import { whyUnconverted } from './schema-unconverted.ts';

function violationOf({ sources, what, fix }: Restriction): Violation {
  const labels = (Object.keys(sources) as KnownProvider[]).map((provider) => PROVIDERS[provider].label);
  const who = new Intl.ListFormat('en-GB').format(labels);
  return {
    message: `${who} ${labels.length > 1 ? 'refuse' : 'refuses'} ${what}. ${fix}`,
    figure: labels.join(', '),
  };
}

export const providerRefuses: Rule = {
  id: 'provider-refuses',
  level: 'warning',
  title: 'A model provider refuses it',
  why: 'The provider refuses the whole request. Unless the agent repairs the schema, no tool on the page works.',
  fix: 'Make the change that each finding names.',
  tool(tool) {
    if (isForDebugging(tool) || whyUnconverted(tool)) return [];
    // What cannot be repaired is malformed, which another rule reports.
    const refusals = refusalsOfTool(tool).filter(({ repair, path }) => repair && isInUse(tool, path));
    // Chrome writes the options of a select twice, as constants and as an enum.
    return refusals
      .filter(({ path }) => tool.kind !== 'form' || path.at(-1) !== 'const')
      .map(({ restriction, path }) => ({
        ...violationOf(RESTRICTIONS[restriction]),
        path: ['inputSchema', ...path],
      }));
  },
  page({ frames: [top], tools }) {
    const count = tools.filter((tool) => !isForDebugging(tool)).length;
    if (!top || count <= MAX_TOOLS) return [];
    const figure = `${formatCount(count)} / ${MAX_TOOLS}`;
    return [{ ...violationOf(RESTRICTIONS['too-many-tools']), frame: top, figure }];
  },
};
