import { useEffect, useState } from 'react';
import { useSuggestPlacesQuery } from './suggest-places';

const pauseMilliseconds = 150;

/** Asks when typing pauses. The last list stays until the next arrives, so that it does not blink. */
export function usePlaceSuggestions(text: string) {
  const [asked, setAsked] = useState(text);
  const skip = asked.trim().length < 2;
  const { data, isError } = useSuggestPlacesQuery({ typed: asked.replaceAll('\0', '') }, { skip });

  useEffect(() => {
    const timer = window.setTimeout(() => setAsked(text), pauseMilliseconds);
    return () => window.clearTimeout(timer);
  }, [text]);

  return skip || isError ? [] : (data ?? []);
}
