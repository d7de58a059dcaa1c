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
  /** The id that the provider gave it, with its name and input. */
  fingerprint: string;
  /** Why it must not run. */
  objection?: string;
}

/** Keeps a call from running twice when a provider repeats itself. */
export interface Screening {
  /** Screens one response. The ids that come out are unique in the chat, as providers demand of a history. */
  screen(response: readonly AskedCall[]): ScreenedCall[];
  /** Notes that a call may have changed something, so that a later response cannot repeat it. */
  noteEffect(call: ScreenedCall): void;
  /** The user has spoken, and may have asked for the same again. */
  forgetEffects(): void;
}

/** An id alone proves nothing: some servers reuse one for every call, and Gemini may send none. */
export function createScreening(): Screening {
  const ids = new Set<string>();
  const withEffect = new Set<string>();
  return {
    screen(response) {
      const inResponse = new Set<string>();
      return response.map((call) => {
        const content = JSON.stringify([call.name, call.input]);
        const fingerprint = call.id + content;
        const isRepeat = inResponse.has(content) || withEffect.has(fingerprint);
        inResponse.add(content);
        const screened = { ...call, id: claimToolName(call.id, ids), fingerprint };
        if (!isJsonObject(call.input)) return { ...screened, objection: 'The input is not a JSON object.' };
        if (isRepeat)
          return { ...screened, objection: 'It repeats an earlier call, which has its own result.' };
        return screened;
      });
    },
    noteEffect: ({ fingerprint }) => void withEffect.add(fingerprint),
    forgetEffects: () => withEffect.clear(),
  };
}
