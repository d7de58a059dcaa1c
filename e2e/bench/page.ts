/**
 * The page that is inspected. Each tool is about 350 bytes. `mark(name)` registers a tool that
 * sorts first, so that it is in view in any list, and both functions return the time they began.
 */
export const BENCH_PAGE = `<title>Bench</title><script>
  const now = () => performance.timeOrigin + performance.now();
  function add(name, extra) {
    const controller = new AbortController();
    document.modelContext.registerTool({
      name,
      description: 'Looks up the stock of one article in one warehouse, and returns how many are on hand and on order.',
      inputSchema: {
        type: 'object',
        properties: {
          article: { type: 'string', description: 'The article number, as printed on its label.' },
          warehouse: { type: 'string', enum: ['north', 'south'], description: 'Where to look.' },
        },
      },
      annotations: { readOnlyHint: true },
      execute: () => 'answer ' + ++globalThis.answers,
      ...extra,
    }, { signal: controller.signal });
    return controller;
  }
  var answers = 0;
  var marked;
  function mark(name, before = 0) {
    const start = now();
    for (let n = 0; n < before; n++) add('get_stock_' + n);
    marked = add(name);
    return start;
  }
  function churn() {
    let last;
    return setInterval(() => (last = last ? last.abort() : add('get_passing_tool')), 50);
  }
</script>`;
