import { startHeadlessSession } from '../src/cli/browser/headless-session.ts';
import { OFFLINE_ARGS } from './support/browser.ts';
import { expect, pageWith, test } from './support/fixtures.ts';

const DEFAULTS = { wait: 3, timeout: 30 };

test('the wait ends once a page is idle, and never before a tool that is on its way', async ({ site }) => {
  test.slow();
  const [data, lazy] = [site.hold('/data'), site.hold('/lazy.js')];
  site.serve('/lazy.js', 'late()');
  for (const { requested, release } of [data, lazy]) void requested.then(() => setTimeout(release, 1500));
  const worker = site.serve('/worker.js', 'setTimeout(() => postMessage(1), 1000)');
  const frame = site.serve('/frame', "<script>setTimeout(() => parent.postMessage(1, '*'), 1000)</script>", {
    origin: site.crossOrigin,
  });
  const next = site.serve('/next', pageWith("add('first'); add('late')"));
  const after = (step: string) =>
    `const end = Date.now() + 1000; (function step() { Date.now() > end ? late() : ${step} })()`;
  const WAYS = {
    timer: 'setTimeout(late, 2500)',
    interval: 'const id = setInterval(() => (clearInterval(id), late()), 1000)',
    request: `const request = new XMLHttpRequest(); request.onload = late; request.open('GET', '${data.url}'); request.send()`,
    module: `import('${lazy.url}')`,
    worker: `new Worker('${worker}').onmessage = late`,
    frame: `onmessage = late; document.documentElement.append(Object.assign(document.createElement('iframe'), { src: '${frame}' }))`,
    frames: after('requestAnimationFrame(step)'),
    scheduler: `const { port1, port2 } = new MessageChannel(); ${after('(port1.onmessage = step, port2.postMessage(0))')}`,
    task: 'scheduler.postTask(late, { delay: 1000 })',
    animation: 'document.documentElement.animate({ opacity: 0 }, 1000).finished.then(late)',
    redirect: `setTimeout(() => location.assign('${next}'), 500)`,
  };
  const session = await startHeadlessSession({ browserArg: OFFLINE_ARGS });
  async function open(name: string, script: string, options = DEFAULTS) {
    const page = pageWith(`add('first'); globalThis.late = () => add('late'); ${script}`);
    return (await session.newTab()).open(site.serve(`/${name}`, page), options);
  }
  try {
    // Were the wait not ended early, the test would run out of time.
    const idle = 'clearTimeout(setTimeout(late, 9000)); setTimeout(late, 1e6); setInterval(late, 1e6)';
    expect(await open('idle', idle, { ...DEFAULTS, wait: 600 })).toMatchObject({ toolCount: 1 });

    // A clock never lets a page be idle, so this ends only if the wait has a limit.
    const counts = await Promise.all(
      Object.entries({ ...WAYS, clock: 'setInterval(() => {}, 50); late()' }).map(async ([name, script]) => [
        name,
        (await open(name, script)).toolCount,
      ]),
    );
    expect(counts.filter(([, count]) => count !== 2)).toEqual([]);
  } finally {
    await session.close();
  }
});
