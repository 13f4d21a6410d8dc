import { useState } from 'react';

/** Text being edited, which gives way whenever `source` changes, as it does on Back. */
export function useDraft(source: string) {
  const [draft, setDraft] = useState({ source, text: source });
  if (draft.source !== source) setDraft({ source, text: source });
  return {
    text: draft.text,
    edit: (text: string) => setDraft({ source, text }),
    discard: () => setDraft({ source, text: source }),
  };
}
