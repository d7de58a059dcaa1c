import { config } from 'zod/v4/core';

// The SDK's validator would otherwise probe for eval, which an extension page reports as a violation.
config({ jitless: true });
