import type { ToolsWait } from '../core/model/frame.ts';
import type { PageTool } from '../core/model/tool.ts';
import type { CallResponse } from '../core/suites/result.ts';
import type { ListedTool } from '../webmcp/read-tool.ts';

export interface FrameTool extends Pick<PageTool, 'kind' | 'autoSubmit' | 'declaration' | 'hintUnknown'> {
  listed: ListedTool;
  origin: string;
  framePath: string;
}

/** What the page script offers to the test, in each frame. */
export interface PageApi {
  list(): Promise<FrameTool[]>;
  /** Null is what a form gives when it loads another page. */
  call(tool: FrameTool, input: string): Promise<CallResponse | null>;
  origin(): string;
  readText(): string | undefined;
  isLeaving(): boolean;
  cancel(): void;
  wait(): ToolsWait | undefined;
  /** The navigation that had begun came to nothing. */
  stay(): void;
}

declare global {
  var webmcpSuite: PageApi;
}
