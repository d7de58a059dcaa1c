import { withoutQueries } from '../model/stack.ts';
import type { Thrown } from '../model/thrown.ts';

export function maskThrown(thrown: Thrown, mask: (text: string) => string): Thrown {
  const { message, stack = '', properties, cause, errors, omitted, inSubmitHandler } = thrown;
  return {
    message: mask(message),
    stack: mask(withoutQueries(stack)),
    properties: properties && mask(properties),
    cause: cause && maskThrown(cause, mask),
    errors: errors?.map((member) => maskThrown(member, mask)),
    omitted,
    inSubmitHandler,
  };
}
