import type { Frontier } from '../../core/check/frontier.ts';
import type { Target, Visit } from './visit.ts';

/**
 * Visits the addresses and, with a frontier, the pages that they link to. Pages load side by side, but their links
 * are taken in order, so that each run picks the same ones. The first page goes alone, since it may renew the login.
 */
export async function visitAll(
  addresses: readonly string[],
  visit: (target: Target, index: number) => Promise<Visit>,
  frontier: Frontier | undefined,
  onProgress: (done: number, total: number, url: string) => void,
): Promise<Visit[]> {
  const queue: { url: string; result: Promise<Visit> }[] = [];
  function enqueue(target: Target): void {
    const index = queue.length;
    const result = Promise.resolve(queue[0]?.result).then(() => visit(target, index));
    // It is awaited in its turn.
    result.catch(() => {});
    queue.push({ url: target.url, result });
  }
  for (const url of addresses) enqueue({ url });

  const visits: Visit[] = [];
  for (const { url, result } of queue) {
    onProgress(visits.length, queue.length, url);
    const page = await result;
    visits.push(page);
    if (!frontier || !page.arrival || !page.links) continue;
    const { address } = page.arrival;
    // A given address may lead to the site's real name, as with `www`. A sign-in page may be anybody's.
    if (page.from === undefined && !page.looksLikeSignIn) frontier.include(address);
    for (const next of frontier.take(address, page.links)) enqueue({ url: next, from: address });
  }
  return visits;
}
