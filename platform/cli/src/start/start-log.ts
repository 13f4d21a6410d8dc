import { createLogger } from '@efie/server';
import { secretValues, type Settings } from '../settings';

/** The log goes to standard error, and leaves standard output to the start's progress and banner. */
export function startLog(settings: Settings) {
  const logger = createLogger(secretValues(settings), (line) => process.stderr.write(line));
  logger.capture(console);
  return logger;
}
