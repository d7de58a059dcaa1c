import type { BlockContent, PhrasingContent } from 'mdast';
import { EFFECT_LABELS, effectOf, returnsUntrustedContent, type Tool } from '../model/tool.ts';
import { listParameters, type ParameterRow } from '../schema/parameters.ts';
import { type Mask, maskDefinition } from '../secrets/secrets.ts';
import { plural } from '../text/format.ts';
import { code, heading, list, paragraph, strong, words, writeMarkdown } from '../text/markdown.ts';
import type { RememberedTool } from './memory.ts';
import { coverageOf, describeCoverage } from './site-tools.ts';

export interface CoveredTool extends RememberedTool {
  isInSuite: boolean;
}

function parameterLine(
  { name, type, required, rules, description }: ParameterRow,
  mask: Mask,
): BlockContent[] {
  const facts = [type, required && 'required', ...rules].filter(Boolean).join(', ');
  const parts = [name, facts, ...(description ? [description] : [])].map((text) => code(mask(text)));
  return [paragraph(...parts.flatMap((part, index) => (index > 0 ? [words(' '), part] : part)))];
}

const joined = (parts: PhrasingContent[]): PhrasingContent[] =>
  parts.flatMap((part, index) => (index > 0 ? [words(', '), part] : part));

function describeUse({ tool, wasCalled, isInSuite }: CoveredTool): string {
  const facts = [
    tool.kind === 'form' && 'A form.',
    returnsUntrustedContent(tool) && 'Returns untrusted content.',
    wasCalled ? 'Called.' : 'Not called.',
    isInSuite ? 'In a suite.' : 'In no suite.',
  ];
  return facts.filter(Boolean).join(' ');
}

function toolSection(covered: CoveredTool, site: string, mask: Mask): BlockContent[] {
  const { name, description, inputSchema, frame }: Tool = covered.tool;
  const masked = maskDefinition({ name, description, inputSchema });
  const parameters = listParameters(masked.inputSchema).filter(({ depth }) => depth === 0);
  const effect = EFFECT_LABELS[effectOf(covered.tool)];
  return [
    heading(2, code(mask(name))),
    paragraph(code(mask(masked.description))),
    paragraph(
      strong(`${effect.charAt(0).toUpperCase()}${effect.slice(1)}.`),
      words(` ${describeUse(covered)} On `),
      ...joined(covered.places.map(({ route }) => code(mask(route)))),
      ...(frame.origin === site ? [] : [words(', in a frame of '), code(frame.origin)]),
      words('.'),
    ),
    ...(parameters.length > 0 ? [list(parameters.map((row) => parameterLine(row, mask)))] : []),
  ];
}

/** What an agent can do on a site, for people to read. It names routes and never addresses, which may hold private data. */
export function actionsAsMarkdown(
  site: string,
  tools: readonly CoveredTool[],
  dropped: number,
  mask: Mask,
): string {
  const routes = new Set(tools.flatMap(({ places }) => places.map(({ route }) => route)));
  const lost = dropped > 0 ? ` ${plural(dropped, 'older tool')} could not be kept.` : '';
  return writeMarkdown([
    heading(1, words('What agents can do on '), code(site)),
    paragraph(
      words(`Tools on ${plural(routes.size, 'route')}: ${describeCoverage(coverageOf(tools))}. `),
      words(`Only the routes that were visited are listed.${lost}`),
    ),
    ...tools.flatMap((tool) => toolSection(tool, site, mask)),
    paragraph(
      words('What looks like a password or token is masked. Format '),
      code('webmcp-inspector/actions'),
      words(', version 1.'),
    ),
  ]);
}
