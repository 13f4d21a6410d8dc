import { useAuth } from '@efie/contract';
import { Button, Dialog } from '@efie/shared-ui';
import { BellPlus } from 'lucide-react';
import { useState } from 'react';
import { useAfterLogin } from '../../../shared/after-login';
import { dialogContent } from '../../../shared/dialog-content';

const SaveSearchForm = dialogContent(() => import('./save-search-form'));

export interface SearchToSave {
  query: Record<string, string>;
  /** Offered as the search's name. */
  title: string;
}

export function SaveSearchButton(search: SearchToSave) {
  const isSignedIn = useAuth().status === 'signed-in';
  const [isOpen, setOpen] = useState(false);
  const logInFor = useAfterLogin('save-search', setOpen);
  const close = () => setOpen(false);

  return (
    <>
      <Button
        variant="secondary"
        icon={BellPlus}
        aria-haspopup="dialog"
        onClick={() => (isSignedIn ? setOpen(true) : logInFor(true))}
      >
        Save search
      </Button>
      <Dialog open={isOpen} onClose={close} title="Save this search" size="small">
        <SaveSearchForm {...search} onDone={close} />
      </Dialog>
    </>
  );
}
