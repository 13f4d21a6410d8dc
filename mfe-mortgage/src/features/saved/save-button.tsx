import { useHost } from '@efie/contract';
import { Button, ButtonLink, Dialog } from '@efie/shared-ui';
import { Bookmark } from 'lucide-react';
import { useState } from 'react';
import { useMemberAction } from '../../shared/use-member-action';
import type { MortgageInputs } from '../../shared/loan/calculate';
import type { City } from '../../shared/loan/cities';
import { useSaveCalculationMutation } from './saved-calculations';
import { useTabLink } from './use-tab-link';

const failure = 'Failed to save calculation. Please try again.';

export function SaveButton({ inputs, city }: { inputs?: MortgageInputs; city?: City }) {
  const { toast } = useHost();
  const tab = useTabLink();
  const [saveCalculation, { isLoading }] = useSaveCalculationMutation();
  const [isConfirming, setConfirming] = useState(false);
  const close = () => setConfirming(false);

  async function save() {
    if (!inputs) return;
    const { error } = await saveCalculation({ inputs, city: city?.value ?? '' });
    if (!error) setConfirming(true);
    // Only a `PT` refusal, such as a full list, is worded for people.
    else toast.error((error.code?.startsWith('PT') && error.message) || failure);
  }
  const saveAsMember = useMemberAction('save', () => void save());

  return (
    <>
      <Button
        variant="secondary"
        icon={Bookmark}
        busy={isLoading}
        onClick={inputs ? saveAsMember : () => toast.error('No calculation to save.')}
      >
        Save Calculation
      </Button>
      <Dialog
        open={isConfirming}
        onClose={close}
        title="Calculation Saved!"
        size="small"
        footer={
          <>
            {tab && (
              <ButtonLink to={tab} variant="secondary">
                View saved
              </ButtonLink>
            )}
            <Button onClick={close}>Done</Button>
          </>
        }
      >
        <p>You can reopen it from your dashboard, with every figure as it is now.</p>
      </Dialog>
    </>
  );
}
