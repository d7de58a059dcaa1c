import { isJsonObject, type Json } from '../json/json.ts';
import { formatCount } from '../text/format.ts';

const MOST_IMAGES = 12;
/** No SVG, which is a document and can name other resources. */
const INLINE_IMAGE = /^data:image\/(?:png|jpeg|gif|webp);base64,[A-Za-z\d+/=\r\n]+$/;

export interface WithImages {
  /** As `data:` addresses. */
  images: string[];
  /** The value, with a short note in place of each image's data. */
  rest: Json;
}

/** A quick test, which spares parsing a large result. */
export const mayHoldImage = (received: string): boolean => /image\\*\/(?:png|jpeg|gif|webp)/.test(received);

/** Finds inline images: MCP image blocks and embedded resources, and `data:` addresses. */
export function takeImages(value: Json): WithImages {
  const images = new Set<string>();

  function take(address: string, data: string): string {
    if (!INLINE_IMAGE.test(address) || (images.size === MOST_IMAGES && !images.has(address))) return data;
    images.add(address);
    return `(an image, ${formatCount(data.length)} characters)`;
  }

  function visit(part: Json): Json {
    if (typeof part === 'string') return take(part, part);
    if (Array.isArray(part)) return part.map(visit);
    if (!isJsonObject(part)) return part;
    const visitMember = (key: string, member: Json): Json =>
      (key === 'data' || key === 'blob') &&
      typeof member === 'string' &&
      typeof part.mimeType === 'string' &&
      !member.startsWith('data:')
        ? take(`data:${part.mimeType};base64,${member}`, member)
        : visit(member);
    return Object.fromEntries(Object.entries(part).map(([key, member]) => [key, visitMember(key, member)]));
  }

  const rest = visit(value);
  return { images: [...images], rest };
}
