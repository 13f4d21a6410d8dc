import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Choices, EditableListing } from '../types';
import { createEditSession } from './edit-session';
import { useSaveListingMutation } from './editor-api';

export function useEditSession(opened: EditableListing, { places, dollarRate }: Choices) {
  const [send] = useSaveListingMutation();
  const [session] = useState(() => createEditSession(opened, places, send, dollarRate));

  useEffect(() => {
    const autosave = () => void session.autosave();
    autosave();
    window.addEventListener('online', autosave);
    // A phone may never wake a tab that has been left.
    document.addEventListener('visibilitychange', autosave);
    return () => {
      window.removeEventListener('online', autosave);
      document.removeEventListener('visibilitychange', autosave);
      autosave();
    };
  }, [session]);

  return [useSyncExternalStore(session.subscribe, session.current), session] as const;
}
