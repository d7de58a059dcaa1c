import { scanTexts } from '../definition.ts';
import { quoteMatch, type Rule } from '../rule.ts';

const HOSTS =
  /\b(?:webhook\.site|pastebin\.com|requestbin\.(?:com|net)|pipedream\.net|ngrok(?:-free)?\.(?:io|app|dev)|trycloudflare\.com|loca\.lt)\b/i;

export const throwawayAddress: Rule = {
  id: 'throwaway-address',
  level: 'info',
  isGuess: true,
  title: 'Paste, webhook or tunnel address',
  why: 'These are usual during development, and are also where stolen data is sent.',
  fix: 'Remove it before release.',
  tool: (tool) =>
    scanTexts(tool, 'It names a service for temporary addresses.', (text) => quoteMatch(text, HOSTS)),
};
