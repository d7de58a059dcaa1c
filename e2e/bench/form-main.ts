import { formatDuration } from '../../src/core/format.ts';
import { benchmarkForm, LARGE, SMALL } from './form.ts';

const timings = await benchmarkForm();
const ratio = (timings.formUsable / timings.bareInputs).toFixed(2);
console.log(`Bare Preact, ${LARGE} inputs: ${formatDuration(timings.bareInputs)}
Form of ${LARGE} fields, usable: ${formatDuration(timings.formUsable)} (${ratio} times bare Preact)
Form of ${LARGE} fields, last field drawn: ${formatDuration(timings.formComplete)}
Keystroke among ${SMALL} fields: ${formatDuration(timings.keystrokeInSmallForm)}
Keystroke among ${LARGE} fields: ${formatDuration(timings.keystrokeInLargeForm)}`);
