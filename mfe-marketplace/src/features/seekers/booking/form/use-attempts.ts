import { useEffect, useState } from 'react';

const mostAttempts = 3;
const pauseSeconds = 15;

/** The third failure starts a countdown, after which the counting starts afresh. */
export function useAttempts() {
  const [failures, setFailures] = useState(0);
  const [secondsPaused, setSecondsPaused] = useState(0);
  const isPaused = failures >= mostAttempts;

  useEffect(() => {
    if (!isPaused) return;
    // By the clock, because a phone slows the timers of a tab that is out of sight.
    const start = Date.now();
    const timer = setInterval(() => {
      const passed = Math.round((Date.now() - start) / 1000);
      setSecondsPaused(passed < pauseSeconds ? passed : 0);
      if (passed >= pauseSeconds) setFailures(0);
    }, 1000);
    return () => clearInterval(timer);
  }, [isPaused]);

  return {
    secondsLeft: isPaused ? pauseSeconds - secondsPaused : 0,
    countFailure: () => setFailures((count) => count + 1),
  };
}
