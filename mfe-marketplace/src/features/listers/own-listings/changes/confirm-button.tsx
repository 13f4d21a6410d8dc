import { useHost } from '@efie/contract';
import { Button } from '@efie/shared-ui';
import { CalendarCheck } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Selection } from '../types';
import { actions } from './actions';
import { ChangeProgress } from './change-progress';
import { useChangeListings } from './use-change-listings';

interface ConfirmButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'aria-describedby'
> {
  selection: Selection;
  onDone?: () => void;
}

/** "Still available", in one tap. */
export function ConfirmButton({ selection, onDone, ...button }: ConfirmButtonProps) {
  const { toast } = useHost();
  const { change, progress } = useChangeListings();

  async function confirm() {
    const { isComplete, message } = await change('confirm', selection);
    if (!isComplete) return toast.error(message);
    toast.success(message);
    onDone?.();
  }

  return (
    <>
      <Button
        size="small"
        icon={CalendarCheck}
        busy={Boolean(progress)}
        onClick={() => void confirm()}
        {...button}
      >
        {actions.confirm.label}
      </Button>
      <ChangeProgress progress={progress} />
    </>
  );
}
