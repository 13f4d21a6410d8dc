import { useState } from 'react';
import { draftStorage } from './draft-storage';

/** 128 random bits, which PostgreSQL reads as a uuid. `randomUUID` needs HTTPS, and this does not. */
export function newRequestKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Keeps what is typed in a form through a reload and through logging in. `name` is read once, so
 * give the form a `key` if it can change.
 */
export function useStoredDraft<Values>(prefix: string, name: string) {
  const { readDraft, removeDraft, writeDraft } = draftStorage(prefix);
  const [draft] = useState(() => readDraft<Values>(name));
  const [requestKey, setRequestKey] = useState(() => draft?.requestKey ?? newRequestKey());
  const saved: Partial<Values> = draft?.values ?? {};

  return {
    /** What was there when the form opened. */
    saved,
    /** The same for every attempt to send this draft, so that the database stores it once. */
    requestKey,
    save: (values: Partial<Values>) => writeDraft(name, values, requestKey),
    /** Call once it is sent. */
    clear: () => {
      removeDraft(name);
      setRequestKey(newRequestKey());
    },
  };
}
