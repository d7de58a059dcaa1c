import type { Finding } from '../../core/audit/finding.ts';
import type { FindingSources } from '../../core/audit/report.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { type Definition, firstOwn, type Place } from '../../core/source/place.ts';
import type { Session } from '../session/session.ts';
import { within } from '../session/wait-for.ts';
import { sourcesOf } from './sources.ts';

/** Where each finding was thrown, or else where its tool is defined. What a slow page has not told in time is left out. */
export async function findSources(session: Session, findings: readonly Finding[]): Promise<FindingSources> {
  const sources = sourcesOf(session);
  const live = session.frames.all.peek();
  const tools = new Map(session.frames.tools.peek().map((tool) => [tool.key, tool]));
  const found = new Map<Finding, Place | Definition | undefined>();

  async function find({ stack, toolName, subjectKey, frame, calls }: Finding): Promise<Place | undefined> {
    // A suite loads the page anew, and the document that took this one's place runs the same scripts.
    const { documentId } =
      live.find((one) => one.documentId === frame.documentId) ??
      live.find((one) => one.origin === frame.origin) ??
      frame;
    const thrownAt = stack && firstOwn(await sources.trace({ documentId }, stack));
    if (toolName === undefined || (thrownAt && !thrownAt.isLibrary)) return thrownAt || undefined;
    const tool = tools.get(subjectKey) ?? {
      name: toolName,
      ...calls?.latest.tool,
      frame: { ...frame, documentId },
    };
    return (await sources.locate(tool)) ?? (thrownAt || undefined);
  }

  await within(
    LIMITS.source.reportWait,
    Promise.all(findings.map(async (finding) => found.set(finding, await find(finding)))),
  );
  return found;
}
