import type { Page } from '@playwright/test';

/** Calls a tool from the page's own script, in the one way that every version accepts. */
export function callFromPage(page: Page, name: string, input: object): Promise<string> {
  return page.evaluate(
    async ([name, text]) => {
      const tool = (await document.modelContext.getTools()).find((listed) => listed.name === name);
      return document.modelContext.executeTool(tool, {
        toJSON: () => JSON.parse(text),
        toString: () => text,
      });
    },
    [name, JSON.stringify(input)],
  );
}

/** Calls a tool of the top frame over CDP, as an agent outside the page would. */
export async function callAsAgent(page: Page, toolName: string, input: object): Promise<unknown> {
  const cdp = await page.context().newCDPSession(page);
  const { frameTree } = await cdp.send('Page.getFrameTree');
  await cdp.send('WebMCP.enable');
  const responded = new Promise((resolve) => cdp.once('WebMCP.toolResponded', resolve));
  await cdp.send('WebMCP.invokeTool', { frameId: frameTree.frame.id, toolName, input });
  return responded;
}
