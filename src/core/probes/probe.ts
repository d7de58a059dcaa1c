import type { Json } from '../json/json.ts';

/** The most calls that probing makes to one tool. */
export const MAX_PROBES = 40;

/** One input to try on a tool. */
export interface Probe {
  /** The parameter that differs from the sample, as `lines[0].sku`; empty for the sample itself. Page text. */
  parameter: string;
  /** How it differs, in our own words. */
  label: string;
  input: Json;
  /** Whether the tool's schema allows the input. */
  isValid: boolean;
}

export interface ProbePlan {
  probes: Probe[];
  /** The schema gives more probes than one tool gets. */
  isCapped: boolean;
}
