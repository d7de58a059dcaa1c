import { pageFrames, type SourceLocation } from '../../core/model/stack.ts';
import { findName, isArgumentOf, type NameMatch } from '../../core/source/find-name.ts';
import { type Definition, firstOwn, isLibraryUrl, type Place, unmapped } from '../../core/source/place.ts';
import type { DocumentScripts, Script } from './document-scripts.ts';

interface Traced {
  place: Place;
  script?: Script;
  /** What is called here, as the script and as its source spell it. */
  callee?: { generated?: string; original: string };
}

async function traceIn(script: Script, frame: SourceLocation): Promise<Traced> {
  const { lines } = script;
  const { trace, problem } = await script.map();
  const original = await trace?.(frame);
  if (!original) {
    const place = unmapped(frame, problem && `Its source map was not read: ${problem}.`);
    return { script, place: { ...place, excerpt: lines.excerptAt(frame) } };
  }
  const { name, ...place } = original;
  const offset = lines.offsetOf(frame);
  const generated = /^[\w$]+/.exec(lines.text.slice(offset, offset + 100))?.[0];
  return {
    script,
    place: { ...place, functionName: frame.functionName, generated: frame },
    callee: name ? { generated, original: name } : undefined,
  };
}

async function traceFrame(scripts: DocumentScripts, frame: SourceLocation): Promise<Traced> {
  // A library's frames are folded, so its map, which is often the largest, is not worth fetching.
  if (isLibraryUrl(frame.url)) return { place: unmapped(frame) };
  const script = await scripts.read(frame.url);
  if (typeof script !== 'string') return traceIn(script, frame);
  return { place: unmapped(frame, `Its script was not read: ${script}.`) };
}

const traceFrames = (scripts: DocumentScripts, stack: string): Promise<Traced[]> =>
  Promise.all(pageFrames(stack).map((frame) => traceFrame(scripts, frame)));

export async function traceStack(scripts: DocumentScripts, stack: string): Promise<Place[]> {
  const frames = await traceFrames(scripts, stack);
  return frames.map(({ place }, index) => {
    // A map has no names for functions, but it has the name by which the next frame called this one.
    const callee = frames[index + 1]?.callee;
    return callee && callee.generated === place.functionName
      ? { ...place, functionName: callee.original }
      : place;
  });
}

interface Candidate extends NameMatch {
  script: Script;
  place: Place;
}

async function candidatesIn(scripts: Script[], name: string): Promise<Candidate[]> {
  const candidates = scripts.flatMap((script) =>
    findName(script.lines.text, name).map(async (match) => {
      const { place } = await traceIn(script, { url: script.url, ...script.lines.positionOf(match.offset) });
      return { ...match, script, place };
    }),
  );
  return (await Promise.all(candidates)).filter(({ place }) => !place.isLibrary);
}

function bestOf(candidates: Candidate[]): Definition | undefined {
  const [first] = candidates;
  return first && { ...first.place, foundBy: 'name', matches: candidates.length };
}

/** `stack` is that of the registration. A form has none, and counts only where its name is given as one. */
export async function locateTool(
  scripts: DocumentScripts,
  name: string,
  stack: string | undefined,
): Promise<Definition | undefined> {
  const frames = await traceFrames(scripts, stack ?? '');
  const own = frames.filter(({ place }) => !place.isLibrary);
  const near = await candidatesIn([...new Set(own.flatMap(({ script }) => script ?? []))], name);

  const call = own.find(({ script, place }) =>
    near.some(
      (one) =>
        one.script === script &&
        isArgumentOf(script.lines.text, script.lines.offsetOf(place.generated ?? place), one.offset),
    ),
  );
  if (call) return { ...call.place, foundBy: 'stack' };

  // The same name may be defined on two routes, and a file on the stack is the likelier one.
  const onStack = bestOf(
    near.filter((one) => one.isDefinition && own.some(({ place }) => place.url === one.place.url)),
  );
  if (onStack) return onStack;

  const origins = frames.flatMap(({ script }) => (script ? new URL(script.url).origin : []));
  const all = await candidatesIn(await scripts.readAll(origins), name);
  const defined = bestOf(all.filter((one) => one.isDefinition));
  if (defined) return defined;

  if (stack === undefined) {
    const page = await scripts.readPage();
    const inPage = typeof page === 'string' ? [] : await candidatesIn([page], name);
    return bestOf(inPage.filter((one) => one.isDefinition));
  }
  const found = bestOf(all) ?? bestOf(near);
  const registration = firstOwn(frames.map(({ place }) => place));
  return found ?? (registration && { ...registration, foundBy: 'registration' });
}
