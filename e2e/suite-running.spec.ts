import { expect, pageWith, runsOn, test } from './support/fixtures.ts';
import { Suites, suitesFile } from './support/suites.ts';

test('a suite crosses navigations, forms and origins, and runs each call once', async ({
  page,
  site,
  inspect,
}) => {
  const frame = site.serve('/frame', pageWith("add('where', { execute: () => 'frame' })"), {
    origin: site.crossOrigin,
  });
  site.serve(
    '/second',
    pageWith(
      "setTimeout(() => add('where', { execute: () => 'second' }), 300)",
      `<iframe allow="tools" src="${frame}"></iframe>
    <form toolname="book" tooldescription="Books" toolautosubmit action="/booked"><input name="guest"></form>`,
    ),
  );
  site.serve(
    '/booked',
    `<script type="application/ld+json">{"@type": "Reservation", "id": "R-9"}</script>${pageWith("add('echo')", '<form toolname="manual" tooldescription="Waits"><input name="note"><button>Go</button></form>')}`,
  );
  const first = `
    add('where', { execute: () => 'first' });
    function addRenew() { add('renew', { async execute() { await remove('renew'); addRenew(); return runs.length } }) }
    addRenew();
    add('leave', { execute() { location.href = '/second'; return 'leaving' } });`;
  await page.goto(site.serve('/', pageWith(first)));
  const suites = new Suites(await inspect());
  // Chromium 150 fails the call of a tool that unregisters itself.
  const failsRenewal = page.context().browser().version().startsWith('150.');
  const steps = [
    ...[1, 2, 3].map((count) => ({
      tool: 'renew',
      ...(failsRenewal ? { expect: 'failure' } : { result: count }),
    })),
    { tool: 'leave' },
    { tool: 'where', result: 'second' },
    { tool: 'where', origin: 'http://localhost:{port}', result: 'frame' },
    { tool: 'book', input: { guest: 'Ada' }, result: [{ '@type': 'Reservation' }] },
    {
      tool: 'echo',
      input: { id: { $from: 'book/0/id' }, query: { $$gt: 1 } },
      result: { id: 'R-9', query: { $$gt: 1 } },
    },
    { tool: 'manual', input: { note: 'hello' }, result: 'pending form submission' },
  ];
  await suites.import(suitesFile([{ name: 'Journey', steps }]));
  await suites.approve('Journey');
  await expect(suites.verdict).toContainText('Passed 9 passed');
  await expect(page.getByRole('textbox')).toHaveValue('hello');
  expect(site.requests.filter((url) => url.includes('booked'))).toEqual([`${site.origin}/booked?guest=Ada`]);

  const { ui } = suites;
  await ui.show('Calls');
  await ui.openEntry(ui.entries.filter({ hasText: /^book / }));
  await ui.button('Save to suite').click();
  await suites.field('Name').fill('Booking');
  await suites.dialog.getByRole('combobox', { name: 'Expect' }).selectOption('values');
  await ui.button('Save').click();
  await suites.open('Booking');
  await suites.openStep(0);
  await expect(suites.field('Result must match')).toHaveValue(/"id": "R-9"/);
});

test('each way in which a step can fail is told apart, and Stop ends a run', { tag: '@devtools' }, async ({
  page,
  site,
  inspect,
}) => {
  const script = `
    add('echo');
    add('throws', { execute() { throw new Error('Out of pots') } });
    add('long', { execute: () => 'x'.repeat(1501) });
    add('wordy', { description: 'w'.repeat(501) });
    add('hangs', { execute: () => new Promise(() => {}) });
    add('buy', { annotations: { consequentialHint: true } });`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect('devtools');
  const suites = new Suites(ui);
  const failing = [
    [{ tool: 'throws' }, 'Expected success Actual failure: "Error: Out of pots"'],
    [{ tool: 'echo', expect: 'failure' }, 'The call succeeded, and should have failed.'],
    [{ tool: 'long' }, 'Result is over budget.Expected at most 1,500 characters Actual 1,501'],
    [{ tool: 'wordy' }, 'Tool description is over budget.'],
    [{ tool: 'absent', waitMs: 50 }, `The tool did not appear on ${site.origin} within 50 ms.`],
    [
      { tool: 'echo', input: { s: `${'a'.repeat(60)}!` }, result: { s: { $pattern: '^(a+)+$' } } },
      'A $pattern may never finish.',
    ],
    [{ tool: 'hangs', deadlineMs: 100 }, 'Outcome unknown. No answer came within 100 ms'],
  ];
  const steps = [
    { tool: 'throws', expect: 'failure', result: { $pattern: '(?i)POTS' } },
    ...failing.map(([step]) => step),
    { tool: 'echo' },
  ];
  await suites.import(
    suitesFile([
      { name: 'Faults', keepGoing: true, steps },
      { name: 'Buying', keepGoing: true, steps: [{ tool: 'buy' }, { tool: 'echo' }] },
      { name: 'Hanging', steps: [{ tool: 'hangs' }, { tool: 'echo' }] },
    ]),
  );
  await suites.approve('Faults');
  await expect(suites.verdict).toContainText('Failed 1 passed, 7 failed, 1 skipped');
  for (const [index, [, message]] of failing.entries()) {
    await suites.openStep(index + 1);
    await expect(suites.failures).toContainText(message);
  }
  expect(await page.evaluate('runs.splice(0)')).toEqual([
    'throws',
    'throws',
    'echo',
    'long',
    'wordy',
    'echo',
    'hangs',
  ]);

  await suites.approve('Buying');
  await expect(ui.question.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await ui.question.getByRole('button', { name: 'Cancel' }).click();
  await suites.expectStatuses(['Failed', 'Skipped']);
  await expect(suites.failures).toContainText('was not confirmed. Nothing ran.');

  await suites.approve('Hanging');
  await expect.poll(() => runsOn(page)).toEqual(['hangs']);
  await expect(ui.panel.getByRole('progressbar')).toBeVisible();
  await ui.button('Stop').click();
  await expect(suites.verdict).toContainText('Stopped');
  await expect(suites.failures).toContainText('The tool may have run.');
  expect(await runsOn(page)).toEqual(['hangs']);
});

test('a secret is saved as a placeholder, asked for, and masked in the report', async ({
  page,
  site,
  inspect,
}) => {
  const script = `var sent = []; var refuses = false;
    add('log_in', {
      inputSchema: { type: 'object', properties: { password: { type: 'string' } } },
      execute: ({ password }) => (sent.push(password), refuses ? { error: password + ' is wrong' } : { token: 'abcd-1234', user: 'ada' }),
    })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  const suites = new Suites(ui);
  await ui.open('log_in');
  await ui.panel.getByLabel(/^password/).fill('hunter22');
  await ui.run();
  await ui.button('Save to suite').click();
  await suites.field('Name').fill('Login');
  await suites.dialog.getByRole('combobox', { name: 'Expect' }).selectOption('values');
  await ui.button('Save').click();
  await expect(suites.dialog).toBeHidden();

  const file = await suites.export('suites.json', { includeSecrets: true });
  expect(JSON.parse(file).suites[0].steps[0]).toMatchObject({
    input: { password: { $secret: 'PASSWORD' } },
    result: { token: { $type: 'string' }, user: 'ada' },
  });
  await suites.open('Login');
  // The page keeps its record of what was sent.
  await ui.button('Suite settings').click();
  await ui.panel.getByRole('checkbox', { name: 'Reload the page first' }).click();
  await suites.openStep(0);
  await ui.button('Run').click();
  await suites.dialog.getByLabel('PASSWORD').fill('');
  await ui.button('Start').click();
  await expect(suites.failures).toContainText('The secret PASSWORD has no value.');

  await page.evaluate('refuses = true');
  await ui.button('Run').click();
  await suites.dialog.getByLabel('PASSWORD').fill('swordfish');
  await suites.expectSound();
  await ui.button('Start').click();
  await expect(suites.failures).toContainText('{"error":"[masked] is wrong"}');
  expect(await page.evaluate('sent')).toEqual(['hunter22', 'swordfish']);

  await suites.openStep(0);
  await suites.field('Input').fill('{"apiKey": "typed-by-hand"}');
  await suites.field('Input').blur();
  await expect(suites.field('Input')).toHaveValue(/"\$secret": "API_KEY"/);
  await ui.panel.getByRole('checkbox', { name: 'Include secrets' }).check();
  await suites.field('Input').fill('{"apiKey": "kept-on-purpose"}');
  expect(await suites.export('suites.json')).not.toContain('kept-on-purpose');
  expect(await suites.export('suites.json', { includeSecrets: true })).toContain('kept-on-purpose');
});

test('a tool that navigates and then returns keeps its result, and the next step waits for the new page', async ({
  page,
  site,
  inspect,
}) => {
  const script = `const count = Number(location.search.slice(1));
    add('next', { execute() {
      location.href = '/?' + (count + 1);
      for (const end = Date.now() + (count % 2) * 100; Date.now() < end; );
      return count;
    } })`;
  await page.goto(site.serve('/', pageWith(script)));
  const suites = new Suites(await inspect());
  // The result races with the unload, so one step would prove little. Every other one is slow to return.
  const steps = Array.from({ length: 20 }, (_, count) => ({ tool: 'next', result: count }));
  await suites.import(suitesFile([{ name: 'Pages', steps }]));
  await suites.approve('Pages');
  await expect(suites.verdict).toContainText('Passed 20 passed');
});
