import { useHost } from '@efie/contract';
import { Button, Dialog, TextField } from '@efie/shared-ui';
import { Share2 } from 'lucide-react';
import { useState } from 'react';
import { titleOf } from '../../../../shared/listing-wording';
import { listingAddress } from '../contact/contact-links';
import type { Listing } from '../../../../shared/listing/types';
import { shareLink } from './share-link';

export function ShareButton({ listing }: { listing: Listing }) {
  const { config, toast } = useHost();
  const [showsLink, setShowsLink] = useState(false);
  const url = listingAddress(listing, config.siteUrl);

  async function share() {
    const outcome = await shareLink({ title: titleOf(listing), url });
    if (outcome === 'copied') toast.success('Link copied');
    setShowsLink(outcome === 'unable');
  }

  return (
    <>
      <Button variant="ghost" size="small" icon={Share2} onClick={() => void share()}>
        Share
      </Button>
      <Dialog
        open={showsLink}
        onClose={() => setShowsLink(false)}
        title="Share this listing"
        size="small"
      >
        <TextField
          label="Copy this link"
          value={url}
          readOnly
          data-autofocus
          onFocus={({ target }) => target.select()}
        />
      </Dialog>
    </>
  );
}
