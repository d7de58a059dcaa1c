/**
 * Runs `task` at once if it is idle. Requests made while it runs share one further run, so each
 * request is answered by a run that began after it.
 */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let queued: Promise<void> | undefined;

  const start = (): Promise<void> => {
    queued = undefined;
    running = task().finally(() => {
      running = undefined;
    });
    return running;
  };

  return () => {
    if (queued) return queued;
    if (!running) return start();
    queued = running.then(start, start);
    return queued;
  };
}
