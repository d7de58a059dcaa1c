import type { Position } from '../../core/source/lines.ts';
import { type Original, parseSourceMap, type SourceMap } from '../../core/source/source-map.ts';

export type MapJob = { mapId: number } & (
  | { task: 'open'; text: string; base: string }
  | { task: 'trace'; position: Position }
  | { task: 'close' }
);

/** Each job gets one, in order. */
export interface MapAnswer {
  original?: Original;
  hasFailed?: true;
}

const maps = new Map<number, SourceMap>();

function run(job: MapJob): MapAnswer {
  if (job.task === 'trace') return { original: maps.get(job.mapId)?.(job.position) };
  if (job.task === 'open') maps.set(job.mapId, parseSourceMap(job.text, job.base));
  else maps.delete(job.mapId);
  return {};
}

addEventListener('message', ({ data }: MessageEvent<MapJob>) => {
  try {
    postMessage(run(data));
  } catch {
    postMessage({ hasFailed: true } satisfies MapAnswer);
  }
});
