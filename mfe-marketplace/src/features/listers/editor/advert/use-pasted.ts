import { useAuth, useHost } from '@efie/contract';
import { shareParameter, sharesCache } from '@efie/contract/core';
import { formatNumber, newRequestKey } from '@efie/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { addListingPath } from '../../../../shared/paths';
import type { Place } from '../types';
import { emptyValues, type ListingValues } from '../values/listing-values';

export interface PastedAdvert {
  /** Makes its draft once, however often that is tried. */
  key: string;
  values: ListingValues;
  doubt?: string;
}

const longestMessage = 12_000;
const mostAdverts = 30;
const pauseMilliseconds = 300;

/** What another app has shared with the installed site. */
async function readShare() {
  const form = await (await caches.match(addListingPath, { cacheName: sharesCache }))?.formData();
  const words = [form?.get('text'), form?.get('title')].find(
    (part) => typeof part === 'string' && part,
  );
  const photos = form?.getAll('photos').filter((part) => part instanceof File && part.size > 0);
  return { text: (words ?? '') as string, photos: (photos ?? []) as File[] };
}

/** The message in the box, and the photos that came with it. `onRead` is given its adverts. */
export function usePasted(places: Place[], onRead: (adverts: PastedAdvert[]) => void) {
  const { supabase, reportError } = useHost();
  const name = useAuth().user?.name ?? '';
  const isShared = useSearchParams()[0].has(shareParameter) && 'caches' in window;
  const [text, setText] = useState('');
  const [photos, setPhotos] = useState<File[]>([]);
  const [outcome, setOutcome] = useState<{ text: string; failure?: string }>({ text });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!isShared) return;
    readShare().then((share) => {
      setText(share.text);
      setPhotos(share.photos);
    }, reportError);
  }, [isShared, reportError]);

  const read = useEffectEvent(async () => {
    if (text.length > longestMessage)
      return `Paste at most ${formatNumber(longestMessage)} characters at a time.`;
    if (!text.trim()) return [];
    const [{ readMessage }, client] = await Promise.all([import('./read-message'), supabase()]);
    const adverts = await readMessage(
      text,
      places,
      async (addresses) => (await client.rpc('match_places', { addresses }).throwOnError()).data,
    );
    if (adverts.length > mostAdverts) return `Paste at most ${mostAdverts} adverts at a time.`;

    return adverts.map(({ values, doubt }) => {
      // An account without a name goes by its address, which is not for publishing.
      const isNameless =
        (values.phone || values.whatsapp) && !values.contactName && !name.includes('@');
      return {
        key: newRequestKey(),
        doubt,
        values: { ...emptyValues, ...values, ...(isNameless && { contactName: name }) },
      };
    });
  });
  const finish = useEffectEvent((result: string | PastedAdvert[]) => {
    const hasFailed = typeof result === 'string';
    if (text || outcome.text) onRead(hasFailed ? [] : result);
    setOutcome({ text, failure: hasFailed ? result : undefined });
  });

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => {
      void read()
        .catch(() => 'The advert could not be read. Check your connection.')
        .then((result) => isCurrent && finish(result));
    }, pauseMilliseconds);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, attempt]);

  return {
    text,
    setText,
    photos,
    isReading: outcome.text !== text,
    failure: outcome.failure,
    retry: () => setAttempt(attempt + 1),
    /** Call once the drafts are made. */
    forget: () => void (isShared && caches.delete(sharesCache)),
  };
}

export type Pasted = ReturnType<typeof usePasted>;
