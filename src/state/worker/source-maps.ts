import type { Position } from '../../core/source/lines.ts';
import type { Original } from '../../core/source/source-map.ts';
import type { MapAnswer, MapJob } from './source-map-worker.ts';

export type Trace = (position: Position) => Promise<Original | undefined>;

/** Rejects if the text is not a source map. Its sources are relative to `base`. */
export type OpenSourceMap = (text: string, base: string) => Promise<Trace>;

let worker: Worker | undefined;
let lastMapId = 0;
const waiting: ((answer: MapAnswer) => void)[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL('./source-map-worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<MapAnswer>): void => waiting.shift()?.(data);
  started.onerror = (): void => {
    started.terminate();
    worker = undefined;
    for (const settle of waiting.splice(0)) settle({ hasFailed: true });
  };
  return started;
}

function ask(job: MapJob): Promise<MapAnswer> {
  worker ??= startWorker();
  worker.postMessage(job);
  return new Promise((resolve) => waiting.push(resolve));
}

const unused = new FinalizationRegistry((mapId: number) => void ask({ task: 'close', mapId }));

/** A large map takes a long time to decode, so a worker does that, and keeps the map for as long as it is in use here. */
export const openSourceMap: OpenSourceMap = async (text, base) => {
  const mapId = ++lastMapId;
  const { hasFailed } = await ask({ task: 'open', mapId, text, base });
  if (hasFailed) throw new Error('The source map could not be decoded.');
  const trace: Trace = async (position) => (await ask({ task: 'trace', mapId, position })).original;
  unused.register(trace, mapId);
  return trace;
};
