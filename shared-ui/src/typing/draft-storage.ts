interface Draft<Values> {
  values: Partial<Values>;
  requestKey: string;
  savedAt: number;
}

const keptMilliseconds = 24 * 60 * 60 * 1000;

/** `localStorage`, because a draft must outlast registering, whose mailed link opens another tab. */
export function draftStorage(prefix: string) {
  // Where storage is forbidden or full, a form still works and only a reload loses its text.
  function withStorage<Result>(name: string, act: (key: string) => Result): Result | undefined {
    try {
      return act(`${prefix}draft:${name}`);
    } catch {
      return undefined;
    }
  }

  function readDraft<Values>(name: string): Draft<Values> | undefined {
    const draft = withStorage(
      name,
      (key) => JSON.parse(localStorage.getItem(key) ?? 'null') as Draft<Values> | null,
    );
    if (draft && Date.now() - draft.savedAt < keptMilliseconds) return draft;
    removeDraft(name);
    return undefined;
  }

  function writeDraft<Values>(name: string, values: Partial<Values>, requestKey: string) {
    const draft: Draft<Values> = { values, requestKey, savedAt: Date.now() };
    withStorage(name, (key) => localStorage.setItem(key, JSON.stringify(draft)));
  }

  function removeDraft(name: string) {
    withStorage(name, (key) => localStorage.removeItem(key));
  }

  return { readDraft, writeDraft, removeDraft };
}
