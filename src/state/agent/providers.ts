import type { LanguageModel } from 'ai';
import type { Connection } from '../../core/agent/setup.ts';

/** Never a model's name as a string, which the SDK would send to its own gateway. */
type Model = Exclude<LanguageModel, string>;

export const ANTHROPIC_FROM_BROWSER = { 'anthropic-dangerous-direct-browser-access': 'true' };

export async function loadModel(connection: Connection, fetch: typeof globalThis.fetch): Promise<Model> {
  const { provider, address: baseURL, key: apiKey, model } = connection;
  const options = { baseURL, apiKey, fetch };
  switch (provider) {
    case 'gemini':
      return (await import('@ai-sdk/google')).createGoogle(options)(model);
    case 'anthropic': {
      const headers = ANTHROPIC_FROM_BROWSER;
      return (await import('@ai-sdk/anthropic')).createAnthropic({ ...options, headers })(model);
    }
    case 'openai':
      return (await import('@ai-sdk/openai')).createOpenAI(options)(model);
    case 'compatible': {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      // The SDK files Gemini's signatures under this name, and sends back only those filed under "google".
      return createOpenAICompatible({ ...options, name: 'google', includeUsage: true })(model);
    }
  }
}
