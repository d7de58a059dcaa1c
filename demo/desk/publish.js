import { registerTool } from '../webmcp.js';
import { toast } from './dom.js';
import { Refusal } from './store.js';

/**
 * Registers a tool whose calls show on the page, as `report` words them.
 * A refusal is returned as a value, because a thrown message never reaches the caller.
 */
export function publish({ run, report, ...definition }, options) {
  async function execute(input) {
    try {
      const result = await run(input);
      toast(definition.name, report(result));
      return result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(definition.name, `Refused: ${error.message}`);
      return { error: error.message };
    }
  }
  return registerTool({ ...definition, execute }, options);
}
