import { expect, test } from 'vitest';
import { createToolHistory } from './tool-history.ts';

function start() {
  const written = [];
  const history = createToolHistory({ newId: () => '', write: (record) => written.push(record) }, () => '/');
  const entries = () =>
    written.map(({ added, removed, changed }) =>
      [
        ...added.map((name) => `+${name}`),
        ...removed.map((name) => `-${name}`),
        ...changed.map(({ name }) => `~${name}`),
      ].join(' '),
    );
  const read = (tools, isFirst = true) =>
    history.onRead({
      isFirst,
      removed: [],
      updated: tools.map(({ serial, ...tool }) => ({ tool, declaration: serial && { serial } })),
    });
  const replay = (...reports) => {
    reports.forEach(history.replay);
    history.flush();
  };
  return { history, entries, read, replay, written };
}

const registered = (time, name, serial, tool) => ({ type: 'registered', time, name, serial, tool });
const unregistered = (time, name) => ({ type: 'unregistered', time, name });

test('changes made together are one entry, and a tool that came and went in it is none', () => {
  const { entries, replay } = start();
  replay(
    registered(1, 'b', 1),
    registered(1, 'a', 2),
    registered(1, 'c', 3),
    unregistered(1, 'c'),
    unregistered(2, 'a'),
  );
  expect(entries()).toEqual(['+a +b', '-a']);
});

test('the first read adds only what the hook and the DOM did not show', () => {
  const { entries, replay, read, history } = start();
  replay(registered(1, 'seen', 1), registered(1, 'unlisted', 2));
  history.noteForms(new Set(['form']));
  read([{ name: 'seen', serial: 1 }, { name: 'form' }, { name: 'foreign' }]);
  expect(entries()).toEqual(['+seen +unlisted', '+form', '+foreign -unlisted']);
});

test("the hook's spelling of a definition is the browser's, and a real change still shows", () => {
  const { entries, replay, read } = start();
  const tool = { name: 'a', description: 'Reads', annotations: { readOnlyHint: true } };
  replay(registered(1, 'a', 1, tool), unregistered(2, 'a'));
  read([{ ...tool, serial: 2, annotations: { readOnlyHint: true, debugging: false } }]);
  read([{ ...tool, serial: 3, annotations: { readOnlyHint: false } }], false);
  expect(entries()).toEqual(['+a', '-a', '+a', '~a']);
});

test('a tool that was called before it was seen is registered ahead of that call', () => {
  const { history, read, replay, written } = start();
  const time = Date.now() - 1000;
  history.noteCall('replayed', time);
  replay(registered(time, 'replayed', 1));
  history.noteCall('read', time);
  history.noteCall('read', time + 5);
  read([{ name: 'read' }], false);
  history.noteCall('read', time);
  read([{ name: 'read', description: 'Changed' }], false);
  expect(written.map((entry) => entry.time < time)).toEqual([true, true, false]);
});
