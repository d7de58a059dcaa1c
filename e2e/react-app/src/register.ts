import { useEffect } from 'react';

interface ModelContext {
  registerTool(tool: object, options: { signal: AbortSignal }): Promise<void> | undefined;
}

/** The app's own helper around plain `registerTool`, which lets a tool's exceptions through. */
export function usePlainTool(tool: object): void {
  useEffect(() => {
    const controller = new AbortController();
    const { modelContext } = document as unknown as { modelContext?: ModelContext };
    // Chrome 150 returns no promise.
    modelContext?.registerTool(tool, { signal: controller.signal })?.catch((error) => {
      if (!controller.signal.aborted) throw error;
    });
    return () => controller.abort();
  }, [tool]);
}
