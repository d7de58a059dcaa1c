import { isJsonObject, type Json } from '../json/json.ts';
import { claimToolName } from './offer.ts';

/** A call as a model asked for it. */
export interface AskedCall {
  id: string;
  name: string;
  /** Text, if it was not JSON. */
  input: Json;
}

export interface ScreenedCall extends AskedCall {
  /** Why it must not run. */
  objection?: string;
}

/**
 * Screens each response of one chat, so that nothing runs twice when a provider repeats itself.
 * An id alone proves nothing: some servers reuse one for every call, and Gemini may send none.
 * The ids that come out are unique, as providers demand of a history.
 */
export function createScreening(): (response: readonly AskedCall[]) => ScreenedCall[] {
  const ids = new Set<string>();
  const inChat = new Set<string>();
  return (response) => {
    const inResponse = new Set<string>();
    return response.map((call) => {
      const content = JSON.stringify([call.name, call.input]);
      const isRepeat = inResponse.has(content) || inChat.has(call.id + content);
      inResponse.add(content);
      inChat.add(call.id + content);
      const screened = { ...call, id: claimToolName(call.id, ids) };
      if (!isJsonObject(call.input)) return { ...screened, objection: 'The input is not a JSON object.' };
      if (isRepeat)
        return { ...screened, objection: 'It repeats an earlier call, which has its own result.' };
      return screened;
    });
  };
}
