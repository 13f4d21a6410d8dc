import { useEffect, useId } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { lazyPart } from '../../../shared/lazy-part';
import { compareSlice } from './compare-slice';

const { actions, selectors } = compareSlice;

const CompareBar = lazyPart({
  load: () => import('./compare-bar'),
  placeholder: null,
  failure: 'The comparison could not be loaded',
});

/** A page may mount several, one with each grid of cards. Only the first of them shows. */
export function CompareTray() {
  const id = useId();
  const dispatch = useDispatch();
  const isShown = useSelector(selectors.shownTrayId) === id;
  const hasPicks = useSelector(selectors.picks).length > 0;

  useEffect(() => {
    dispatch(actions.trayMounted(id));
    return () => void dispatch(actions.trayUnmounted(id));
  }, [dispatch, id]);

  return isShown && hasPicks ? <CompareBar /> : null;
}
