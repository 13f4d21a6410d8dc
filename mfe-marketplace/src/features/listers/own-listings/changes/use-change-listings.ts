import { refusalMessage } from '@efie/shared-ui';
import { useState } from 'react';
import { useDispatch } from 'react-redux';
import { api } from '../../../../api';
import type { Selection } from '../types';
import { subjectsOf, type Action } from './actions';
import { describeOutcome, type Outcome } from './outcome';
import { useSendChangeMutation } from './send-change';

/** Keeps each request well within the database's time limit, and lets others' requests between. */
const batchSize = 100;

export function useChangeListings() {
  const dispatch = useDispatch();
  const [send] = useSendChangeMutation();
  const [progress, setProgress] = useState<Outcome>();

  async function change(action: Action, selection: Selection) {
    const subjects = Object.entries(subjectsOf(action, selection));
    const outcome: Outcome = { asked: subjects.length, done: 0 };

    for (let start = 0; start < subjects.length && !outcome.failure; start += batchSize) {
      setProgress({ ...outcome });
      const seen = Object.fromEntries(subjects.slice(start, start + batchSize));
      const { data, error } = await send({ action, seen });
      if (error) outcome.failure = refusalMessage(error, 'Something went wrong. Please try again.');
      else outcome.done += data;
    }

    dispatch(api.util.invalidateTags(['Listings']));
    setProgress(undefined);
    return describeOutcome(action, outcome);
  }

  return { change, progress };
}
