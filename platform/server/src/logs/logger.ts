import { redact } from './redact';

type Level = 'info' | 'warn' | 'error';
type Fields = Record<string, string | number>;

const longestText = 4000;

/** An error's other properties stay out: a database's hold the refused row, and a mailer's the mail. */
function describe(part: unknown) {
  if (part instanceof Error) return part.stack ?? part.message;
  return typeof part === 'string' || typeof part === 'number' ? part : `[${typeof part}]`;
}

/** Writes each entry as one line of JSON, without the given secrets or anything shaped like one. */
export function createLogger(secrets: string[], write: (line: string) => void) {
  const clean = (_name: string, value: unknown) =>
    typeof value === 'string' ? redact(value, secrets).slice(0, longestText) : value;

  function log(level: Level, message: string, fields: Fields = {}) {
    const entry = { time: new Date().toISOString(), level, message, ...fields };
    write(`${JSON.stringify(entry, clean)}\n`);
  }

  /** Libraries report their faults to the console, so that goes through the log too. */
  function capture(target: Pick<Console, 'warn' | 'error'>) {
    for (const level of ['warn', 'error'] as const) {
      target[level] = (...parts: unknown[]) => log(level, parts.map(describe).join(' '));
    }
  }

  return { log, capture };
}

export type Logger = ReturnType<typeof createLogger>;
