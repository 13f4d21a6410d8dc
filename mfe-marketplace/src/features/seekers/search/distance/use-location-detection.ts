import { useEffect, useEffectEvent, useState } from 'react';
import { detectLocation } from './detect-location';

/** An answer that comes after `cancel`, or after the form has gone, is dropped. */
export function useLocationDetection(onFound: (near: string) => void, decimals?: number) {
  const [state, setState] = useState<{ isDetecting?: boolean; failure?: string }>({});
  const found = useEffectEvent(onFound);

  useEffect(() => {
    if (!state.isDetecting) return;
    let isWanted = true;
    void detectLocation(decimals).then(({ near, failure }) => {
      if (!isWanted) return;
      setState({ failure });
      if (near) found(near);
    });
    return () => {
      isWanted = false;
    };
  }, [state.isDetecting, decimals]);

  return { ...state, detect: () => setState({ isDetecting: true }), cancel: () => setState({}) };
}
