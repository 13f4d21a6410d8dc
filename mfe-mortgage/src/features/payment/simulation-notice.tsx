import { Alert } from '@efie/shared-ui';

export function SimulationNotice() {
  return (
    <Alert role="note" title="This payment is simulated">
      No money moves, and we never ask for a card number or PIN.
    </Alert>
  );
}
