type Step = () => unknown;

export interface Cleanup {
  add: (step: Step) => void;
}

// Within the half minute that process managers usually allow before they kill.
const longestStopMilliseconds = 25_000;

function giveUp() {
  console.error('The stop did not finish in time.');
  process.exit(1);
}

/** Runs a command, and undoes what it set up, last first, if it fails or is told to stop. */
export async function withCleanup(command: (cleanup: Cleanup) => Promise<void>) {
  const steps: Step[] = [];
  let undoing: Promise<void> | undefined;

  const undo = () =>
    (undoing ??= (async () => {
      for (const step of steps.toReversed()) await step();
    })());

  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      setTimeout(giveUp, longestStopMilliseconds);
      void undo().finally(() => process.exit(0));
    });
  }
  try {
    await command({ add: (step) => steps.push(step) });
  } catch (error) {
    // Work that fails because it is being stopped is no fault to report.
    if (undoing) return;
    await undo();
    throw error;
  }
}
