import type { Heard } from './model-protocols.ts';

// Written from the providers' error messages and apart from the product's own table, which they test.

type Check = (tools: Heard['tools']) => string | undefined;

const hasNode = (node, matches): boolean =>
  typeof node === 'object' &&
  node !== null &&
  (matches(node) || Object.values(node).some((child) => hasNode(child, matches)));

const firstOf =
  (objectTo): Check =>
  (tools) =>
    tools.map(objectTo).find(Boolean);

export const checkAnthropicTools = firstOf(({ schema }, index) => {
  const place = `tools.${index}.custom.input_schema`;
  if (schema.type !== 'object') return `${place}.type: Input should be 'object'`;
  if (schema.oneOf || schema.allOf || schema.anyOf)
    return `${place}: input_schema does not support oneOf, allOf, or anyOf at the top level`;
  if (Object.keys(schema.properties ?? {}).some((key) => !/^[a-zA-Z0-9_.-]{1,64}$/.test(key)))
    return `${place}.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`;
  return undefined;
});

export const checkOpenAiTools = firstOf(({ name, schema }, index) => {
  if (index >= 128) return "Invalid 'tools': array too long. Expected an array with maximum length 128.";
  if (
    schema.type !== 'object' ||
    ['oneOf', 'anyOf', 'allOf', 'enum', 'not'].some((keyword) => keyword in schema)
  )
    return `Invalid schema for function '${name}': schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.`;
  if (hasNode(schema, (node) => [node.type].flat().includes('array') && !node.items))
    return `Invalid schema for function '${name}': array schema missing items.`;
  return undefined;
});

export const checkGeminiTools = firstOf(({ schema }, index) => {
  const place = `GenerateContentRequest.tools[0].function_declarations[${index}].parameters`;
  if (schema.type !== 'object') return `${place}: the schema must describe an object`;
  if (hasNode(schema, (node) => node.enum?.includes?.(''))) return `${place}.enum[0]: cannot be empty`;
  if (hasNode(schema, (node) => node.type === 'array' && !node.items))
    return `${place}.items: missing field.`;
  return undefined;
});
