export const ExitCode = { answer: 0, failure: 1, badInput: 2, limit: 3 } as const;
