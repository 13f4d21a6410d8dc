import { refusalMessage } from '../typing/refusal-message';

/** What an RTK Query mutation resolves to fits. */
export interface Outcome {
  error?: { code?: string; message?: string };
}

export const failureOf = ({ error }: Outcome) =>
  error && refusalMessage(error, 'The change could not be saved. Please try again.');
