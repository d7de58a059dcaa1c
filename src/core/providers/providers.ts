export const PROVIDERS = {
  gemini: { label: 'Gemini', address: 'https://generativelanguage.googleapis.com/v1beta' },
  anthropic: { label: 'Anthropic', address: 'https://api.anthropic.com/v1' },
  openai: { label: 'OpenAI', address: 'https://api.openai.com/v1' },
  compatible: { label: 'OpenAI-compatible', address: '' },
} as const;
export type Provider = keyof typeof PROVIDERS;
