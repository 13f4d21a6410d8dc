const storageKey = 'efie-registration';

/**
 * Shown on confirming, it proves that the confirmer is who chose the password. Where storage is
 * forbidden they choose it again.
 */
export function newRegistrationKey() {
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  try {
    localStorage.setItem(storageKey, key);
    return key;
  } catch {
    return undefined;
  }
}

export function keptRegistrationKey() {
  try {
    return localStorage.getItem(storageKey) ?? '';
  } catch {
    return '';
  }
}
