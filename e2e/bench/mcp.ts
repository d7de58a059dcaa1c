import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { ensureBrowser } from '../../src/cli/browser/ensure-browser.ts';
import { IS_ROOT } from '../../src/cli/browser/flags.ts';
import { OFFLINE_ARGS } from '../support/browser.ts';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import { median, medianOf, milliseconds, printTable } from './statistics.ts';

const ROUNDS = 5;
const SIZES = [10, 1000];
/** A slow server gets fewer than this many calls in a round. */
const CALLS = 100;
const CALLING_MS = 1500;
const TOOL = 'a_tool';
const INPUT = { article: 'A-1' };
const COMMAND = 'build/cli/main.js';
const OUR_FLAGS = OFFLINE_ARGS.map((flag) => `--browser-arg=${flag}`);

type Request = [tool: string, input: object];

interface Server {
  label: string;
  args: string[];
  open(url: string): Request;
  call: Request;
}

const OURS: Server = {
  label: '`mcp`',
  args: [COMMAND, 'mcp', ...OUR_FLAGS],
  open: (url) => ['open_page', { url }],
  call: ['call_tool', { name: TOOL, input: INPUT }],
};

/** `folder` is where `npm install @playwright/mcp chrome-devtools-mcp` was run. */
async function peersIn(folder: string, scratch: string): Promise<Server[]> {
  function installed(name: string, bin: string): { label: string; command: string } {
    const root = path.resolve(folder, 'node_modules', name);
    const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
    return { label: `${name} ${manifest.version}`, command: path.join(root, manifest.bin[bin]) };
  }
  const args = ['--enable-features=WebMCP', ...OFFLINE_ARGS, ...(IS_ROOT ? ['--no-sandbox'] : [])];
  const executablePath = ensureBrowser();
  const config = path.join(scratch, 'playwright-mcp.json');
  const browser = { isolated: true, launchOptions: { executablePath, args, headless: true } };
  await writeFile(config, JSON.stringify({ browser, outputDir: scratch }));
  const playwright = installed('@playwright/mcp', 'playwright-mcp');
  const devtools = installed('chrome-devtools-mcp', 'chrome-devtools-mcp');
  return [
    {
      label: playwright.label,
      args: [playwright.command, '--config', config],
      open: (url) => ['browser_navigate', { url }],
      call: [`webmcp_${TOOL}`, INPUT],
    },
    {
      label: devtools.label,
      args: [
        ...[devtools.command, '--headless', '--isolated', '--categoryExperimentalWebmcp'],
        ...['--no-usage-statistics', '--no-performance-crux', `--executablePath=${executablePath}`],
        ...args.map((flag) => `--chromeArg=${flag}`),
      ],
      open: (url) => ['navigate_page', { pageId: 1, url }],
      call: ['execute_webmcp_tool', { pageId: 1, toolName: TOOL, input: JSON.stringify(INPUT) }],
    },
  ];
}

/** The time from starting the server to the first result, and the median of the calls after it. */
async function timeSession({ label, args, open, call }: Server, url: string): Promise<[number, number]> {
  const start = performance.now();
  const client = new Client({ name: 'bench', version: '1' });
  const env = { ...process.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' } as Record<string, string>;
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  const ask = async ([name, input]: Request): Promise<string> =>
    JSON.stringify(await client.callTool({ name, arguments: { ...input } }));
  let calls = 0;
  async function timeCall(): Promise<number> {
    const sent = performance.now();
    const answer = await ask(call);
    if (!answer.includes(`answer ${++calls}`)) throw new Error(`${label} answered ${answer.slice(0, 500)}`);
    return performance.now() - sent;
  }
  try {
    await ask(open(url));
    await timeCall();
    const first = performance.now();
    const times: number[] = [];
    while (times.length < CALLS && performance.now() - first < CALLING_MS) times.push(await timeCall());
    return [first - start, median(times)];
  } finally {
    await client.close();
  }
}

async function timeCommand(args: string[]): Promise<number> {
  const start = performance.now();
  await promisify(execFile)(process.execPath, [COMMAND, ...args, ...OUR_FLAGS], { maxBuffer: 1e8 });
  return performance.now() - start;
}

export async function benchmarkMcp(site: Site, scratch: string, peerFolder?: string): Promise<void> {
  const urls = SIZES.map((size) =>
    site.serve(`/mcp-${size}`, `${BENCH_PAGE}<script>mark('${TOOL}', ${size - 1})</script>`),
  );
  const servers = [OURS, ...(peerFolder ? await peersIn(peerFolder, scratch) : [])];
  const rows = servers.map((server) => ({ server, sessions: urls.map((): [number, number][] => []) }));
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, url] of urls.entries())
      for (const { server, sessions } of rows) sessions[index]?.push(await timeSession(server, url));

  const sizes = SIZES.map((size) => `${size.toLocaleString('en-US')} tools`);
  printTable([
    [
      'Server',
      ...sizes.map((size) => `Start to first result, ${size}`),
      ...sizes.map((size) => `A call, ${size}`),
    ],
    ...rows.map(({ server, sessions }) => [
      server.label,
      ...([0, 1] as const).flatMap((part) =>
        sessions.map((all) => milliseconds(median(all.map((one) => one[part])))),
      ),
    ]),
  ]);

  const commands = [['Start to exit', ...sizes]];
  for (const [name = '', ...rest] of [['list'], ['call', TOOL]]) {
    const row = [`\`${name}\``];
    for (const url of urls)
      row.push(milliseconds(await medianOf(3, () => timeCommand([name, url, ...rest]))));
    commands.push(row);
  }
  printTable(commands);
}
