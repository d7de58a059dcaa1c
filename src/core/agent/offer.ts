import { isForDebugging, type Tool } from '../model/tool.ts';

/** The tools that a model is shown at one step, by the name that it knows them by. */
export type Offer = ReadonlyMap<string, Tool>;

/** Why a tool can never be offered. */
export function whyWithheld(tool: Tool): string | undefined {
  if (isForDebugging(tool)) return 'It is for debugging.';
  if (tool.frame.origin === 'null') return 'Its origin is opaque, so it cannot run.';
  return tool.tooLarge;
}

const LONGEST_NAME = 64;

/** The nearest name that all four protocols take. The SDK keeps tools in a plain object, hence `__proto__`. */
function acceptableName(name: string): string {
  const plain = name.replace(/[^\w-]/g, '_');
  return (/^(?!__proto__$)[A-Za-z_]/.test(plain) ? plain : `t_${plain}`).slice(0, LONGEST_NAME);
}

/** `name`, or else the first of `name_2`, `name_3` and so on that is free. It is then taken. */
export function claimToolName(name: string, taken: Set<string>): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) {
    free = `${name.slice(0, LONGEST_NAME - `_${count}`.length)}_${count}`;
  }
  taken.add(free);
  return free;
}

/** Names tools for one chat. A name, once given, never comes to mean another frame's tool. */
export function createNamer(): (tools: readonly Tool[]) => Offer {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const nameOf = ({ key, name }: Tool): string => {
    const given = names.get(key) ?? claimToolName(acceptableName(name), taken);
    names.set(key, given);
    return given;
  };
  return (tools) => {
    // Tools whose own name is acceptable are named first, so that they keep it.
    for (const tool of tools)
      if (acceptableName(tool.name) === tool.name && !taken.has(tool.name)) nameOf(tool);
    return new Map(tools.map((tool) => [nameOf(tool), tool]));
  };
}
