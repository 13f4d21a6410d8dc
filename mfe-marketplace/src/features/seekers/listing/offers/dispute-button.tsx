import { mayEnter, rpc, useAuth, useHost } from '@efie/contract';
import { ReasonField, RecordAction } from '@efie/shared-ui';
import { Unlink } from 'lucide-react';
import { api } from '../../../../api';

const { useOwnOfferQuery, useDisputeMatchMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    // The page's own answer is a visitor's, whoever is looking.
    ownOffer: build.query({ query: rpc('editable_listing', { get: true }) }),
    disputeMatch: build.mutation({ query: rpc('dispute_match'), invalidatesTags: ['Listings'] }),
  }),
});

/** Only the listing's own lister sees it. */
export function DisputeButton({ listingId }: { listingId: number }) {
  const { toast } = useHost();
  const isLister = mayEnter(useAuth(), 'landlord');
  const { currentData: own } = useOwnOfferQuery({ listing_id: listingId }, { skip: !isLister });
  const [dispute] = useDisputeMatchMutation();
  if (!own) return null;

  return (
    <div>
      <RecordAction
        label="Dispute"
        about="mine is another property"
        icon={Unlink}
        question="Is yours another property?"
        act={({ reason }) => dispute({ listing_id: listingId, reason })}
        done="Thank you. An admin will look at it."
        toast={toast}
      >
        <p>
          Your listing will be shown by itself, unless an admin finds that it is the same property.
        </p>
        <ReasonField reader="An admin" />
      </RecordAction>
    </div>
  );
}
