import type { Rule } from './rule.ts';
import { asksForCredentials } from './rules/asks-for-credentials.ts';
import { asksForPersonalData } from './rules/asks-for-personal-data.ts';
import { consequentialHintMissing } from './rules/consequential-hint-missing.ts';
import { defaultInvalid } from './rules/default-invalid.ts';
import { definitionChanged } from './rules/definition-changed.ts';
import { definitionsUnused } from './rules/definitions-unused.ts';
import { descriptionRepeatsName } from './rules/description-repeats-name.ts';
import { duplicateName } from './rules/duplicate-name.ts';
import { errorUnexplained } from './rules/error-unexplained.ts';
import { exposedToPath } from './rules/exposed-to-path.ts';
import { formAutosubmitSensitive } from './rules/form-autosubmit-sensitive.ts';
import { formFieldUndescribed } from './rules/form-field-undescribed.ts';
import { formFieldUnnamed } from './rules/form-field-unnamed.ts';
import { formNotRegistered } from './rules/form-not-registered.ts';
import { hiddenCharacters } from './rules/hidden-characters.ts';
import { hintIgnored } from './rules/hint-ignored.ts';
import { hintsConflict } from './rules/hints-conflict.ts';
import { invalidInputAccepted } from './rules/invalid-input-accepted.ts';
import { invalidName } from './rules/invalid-name.ts';
import { legacyApi } from './rules/legacy-api.ts';
import { lookAlikeLetters } from './rules/look-alike-letters.ts';
import { missingDescription } from './rules/missing-description.ts';
import { modelInstructions } from './rules/model-instructions.ts';
import { noTools } from './rules/no-tools.ts';
import { nullValue } from './rules/null-value.ts';
import { opaqueOrigin } from './rules/opaque-origin.ts';
import { parameterDescriptionBudget } from './rules/parameter-description-budget.ts';
import { parameterNameBudget } from './rules/parameter-name-budget.ts';
import { parameterUndescribed } from './rules/parameter-undescribed.ts';
import { parameterUntyped } from './rules/parameter-untyped.ts';
import { providerRefuses } from './rules/provider-refuses.ts';
import { readOnlyHintMissing } from './rules/read-only-hint-missing.ts';
import { readOnlySentWrite } from './rules/read-only-sent-write.ts';
import { readOnlySoundsLikeWrite } from './rules/read-only-sounds-like-write.ts';
import { registeredLate } from './rules/registered-late.ts';
import { registrationRejected } from './rules/registration-rejected.ts';
import { requiredUndefined } from './rules/required-undefined.ts';
import { resultBreaksSchema } from './rules/result-breaks-schema.ts';
import { resultBudget } from './rules/result-budget.ts';
import { resultEmpty } from './rules/result-empty.ts';
import { resultInstructions } from './rules/result-instructions.ts';
import { resultJsonInString } from './rules/result-json-in-string.ts';
import { resultUnserializable } from './rules/result-unserializable.ts';
import { runsArbitraryCode } from './rules/runs-arbitrary-code.ts';
import { schemaComplex } from './rules/schema-complex.ts';
import { schemaMalformed } from './rules/schema-malformed.ts';
import { schemaUnconverted } from './rules/schema-unconverted.ts';
import { secretInDefinition } from './rules/secret-in-definition.ts';
import { slowCall } from './rules/slow-call.ts';
import { throwawayAddress } from './rules/throwaway-address.ts';
import { tooManyTools } from './rules/too-many-tools.ts';
import { toolDescriptionBudget } from './rules/tool-description-budget.ts';
import { toolFlapping } from './rules/tool-flapping.ts';
import { toolNameBudget } from './rules/tool-name-budget.ts';
import { toolThrew } from './rules/tool-threw.ts';
import { toolsAlike } from './rules/tools-alike.ts';
import { untrustedHintMissing } from './rules/untrusted-hint-missing.ts';

/** Rules that are no more. A mute of one is still accepted, and does nothing. */
export const RETIRED_RULE_IDS: readonly string[] = ['form-without-tool', 'valid-input-failed'];

/** In the order in which findings of one level are listed. */
export const RULES: readonly Rule[] = [
  noTools,
  registrationRejected,
  opaqueOrigin,
  legacyApi,
  invalidName,
  missingDescription,
  toolNameBudget,
  toolDescriptionBudget,
  parameterNameBudget,
  parameterDescriptionBudget,
  schemaMalformed,
  schemaUnconverted,
  providerRefuses,
  requiredUndefined,
  defaultInvalid,
  parameterUndescribed,
  parameterUntyped,
  schemaComplex,
  definitionsUnused,
  nullValue,
  hintIgnored,
  hintsConflict,
  duplicateName,
  tooManyTools,
  exposedToPath,
  formNotRegistered,
  formFieldUnnamed,
  formFieldUndescribed,
  formAutosubmitSensitive,
  modelInstructions,
  hiddenCharacters,
  lookAlikeLetters,
  secretInDefinition,
  throwawayAddress,
  asksForCredentials,
  asksForPersonalData,
  runsArbitraryCode,
  consequentialHintMissing,
  readOnlySoundsLikeWrite,
  untrustedHintMissing,
  readOnlyHintMissing,
  toolsAlike,
  descriptionRepeatsName,
  resultBudget,
  toolThrew,
  errorUnexplained,
  resultBreaksSchema,
  resultUnserializable,
  resultEmpty,
  resultJsonInString,
  resultInstructions,
  invalidInputAccepted,
  slowCall,
  readOnlySentWrite,
  definitionChanged,
  registeredLate,
  toolFlapping,
];
