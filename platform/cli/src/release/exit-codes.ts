import type { ReleaseErrorKind } from '@efie/release';

export const exitCodes: Record<ReleaseErrorKind, { code: number; meaning: string }> = {
  invalid: { code: 2, meaning: 'the command, a setting or the build is not valid' },
  refused: { code: 3, meaning: 'the gate refused' },
  'not-found': { code: 4, meaning: 'no such app or release' },
  conflict: { code: 5, meaning: 'not possible as things stand' },
  forbidden: { code: 6, meaning: 'the token is not valid, or is for another app' },
  unavailable: { code: 7, meaning: 'the site, the store or the database did not answer' },
};
