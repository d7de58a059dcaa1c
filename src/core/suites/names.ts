/** `base`, or the first of `base_2`, `base_3` and so on that is free. It is added to `taken`. */
export function claimName(base: string, taken: Set<string>, separator = '_'): string {
  let name = base;
  for (let count = 2; taken.has(name); count++) name = `${base}${separator}${count}`;
  taken.add(name);
  return name;
}

export const STEP_ID = /^[\w.-]+$/;

export function claimStepId(tool: string, taken: Set<string>): string {
  return claimName(tool.replace(/[^\w.-]/g, '_') || 'step', taken);
}
