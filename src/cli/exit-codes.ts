export const EXIT_CODES = { pass: 0, fail: 1, 'not-inspected': 2 } as const;
