/** Logging out removes every `localStorage` entry whose key starts with this, such as a draft. */
export const privateStoragePrefix = 'efie-private:';
