import { scanTexts } from '../definition.ts';
import type { Rule } from '../rule.ts';
import { findInstruction } from '../wording.ts';

export const modelInstructions: Rule = {
  id: 'model-instructions',
  level: 'warning',
  isGuess: true,
  title: 'Instructions aimed at the model',
  why: 'This reads as prompt injection. Agents that screen definitions may drop the tool, or the site.',
  fix: 'Describe what the tool does, and give the model no orders about anything else.',
  tool: (tool) => scanTexts(tool, 'This tries to steer the model.', findInstruction),
};
