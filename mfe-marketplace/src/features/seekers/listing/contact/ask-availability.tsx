import { rpc, useAuth, useHost } from '@efie/contract';
import { ProgressiveButton, refusalMessage } from '@efie/shared-ui';
import { api } from '../../../../api';
import { useAfterLogin } from '../../../../shared/after-login';
import { contactPath } from '../../../../shared/paths';

const { useAskAvailabilityMutation } = api.injectEndpoints({
  endpoints: (build) => ({ askAvailability: build.mutation({ query: rpc('ask_availability') }) }),
});

export function AskAvailability({ listingId }: { listingId: number }) {
  const { toast } = useHost();
  const isSignedIn = useAuth().status === 'signed-in';
  const [send] = useAskAvailabilityMutation();

  async function ask(listing_id: number) {
    const { error } = await send({ listing_id });
    if (error)
      toast.error(refusalMessage(error, 'The lister could not be asked. Please try again.'));
    else toast.success('We have asked the lister, and will tell you the answer.');
  }
  const logInFor = useAfterLogin<number>('availability', (id) => void ask(id));

  return (
    <ProgressiveButton
      to={contactPath({ property: listingId })}
      variant="ghost"
      block
      onClick={() => (isSignedIn ? ask : logInFor)(listingId)}
    >
      Is it still available?
    </ProgressiveButton>
  );
}
