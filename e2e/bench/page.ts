/**
 * The page that is inspected. Each tool is about 350 bytes. `mark(name)` registers a tool that
 * sorts first, so that it is in view in any list, and returns the time it began. `calm` takes away what
 * `mark` and `churn` added: a tool left behind would turn the next churn's changes into rejections.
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
  var timer, passing;
  function churn() {
    timer = setInterval(() => (passing = passing ? passing.abort() : add('get_passing_tool')), 50);
  }
  function calm() {
    clearInterval(timer);
    passing = passing?.abort();
    marked.abort();
  }
</script>`;
