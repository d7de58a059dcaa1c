import type { Frame } from '../../core/model/frame.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { pageFrames } from '../../core/model/stack.ts';
import type { FrameInfo, Tool } from '../../core/model/tool.ts';
import { type Definition, firstOwn, type Place, unmapped } from '../../core/source/place.ts';
import { setRecent } from '../../core/util/recent.ts';
import { perSession, type Session } from '../session/session.ts';
import { openSourceMap } from '../worker/source-maps.ts';
import { createDocumentScripts, type DocumentScripts } from './document-scripts.ts';
import { locateTool, traceStack } from './locate.ts';

export type Locatable = Pick<Tool, 'name' | 'frame' | 'declaration'>;

/** Finds the page's own source lines. Nothing is fetched until it is asked, and it never rejects. */
export interface Sources {
  /** The frames of a stack that came from this document. */
  trace(frame: Pick<FrameInfo, 'documentId'>, stack: string): Promise<Place[]>;
  locate(tool: Locatable): Promise<Definition | undefined>;
}

const GONE = 'Its script was not read: the page that ran it is gone.';

const asItRan = (stack = ''): Place[] => pageFrames(stack).map((frame) => unmapped(frame, GONE));

/** Hot reload can move a tool's definition without registering it again. */
function lastHotUpdate(frames: readonly Frame[], documentId: string): number | undefined {
  return frames.find((one) => one.documentId === documentId)?.hotUpdates?.at(-1)?.time;
}

/** Answers are kept so that they outlive their document. Failures are not kept. */
function createMemory<Answer>(): (key: unknown[], find: () => Promise<Answer>) => Promise<Answer> {
  const answers = new Map<string, Promise<Answer>>();
  return (parts, find) => {
    const key = JSON.stringify(parts);
    const answer = answers.get(key) ?? find();
    setRecent(answers, key, answer, LIMITS.source.answers);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}

function createSources({ tab, frames, lifetime }: Session): Sources {
  const documents = new Map<string, DocumentScripts>();
  const stacks = createMemory<Place[]>();
  const definitions = createMemory<Definition | undefined>();

  const stop = frames.all.subscribe((live) => {
    for (const id of documents.keys())
      if (!live.some(({ documentId }) => documentId === id)) documents.delete(id);
  });
  lifetime.addEventListener('abort', stop);

  function scriptsOf(documentId: string): DocumentScripts {
    const scripts = documents.get(documentId) ?? createDocumentScripts(tab, documentId, openSourceMap);
    documents.set(documentId, scripts);
    return scripts;
  }

  return {
    trace: ({ documentId }, stack) =>
      stacks([documentId, stack], () => traceStack(scriptsOf(documentId), stack)).catch(() => asItRan(stack)),

    locate: ({ name, frame: { documentId }, declaration }) =>
      definitions([documentId, name, declaration?.serial, lastHotUpdate(frames.all.peek(), documentId)], () =>
        locateTool(scriptsOf(documentId), name, declaration?.stack),
      ).catch(() => {
        const registration = firstOwn(asItRan(declaration?.stack));
        return registration && { ...registration, foundBy: 'registration' };
      }),
  };
}

export const sourcesOf = perSession(createSources);
