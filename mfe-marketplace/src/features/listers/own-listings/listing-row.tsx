import { Slot } from '@efie/contract';
import {
  Button,
  ButtonLink,
  Card,
  Checkbox,
  formatPrice,
  Picture,
  VisuallyHidden,
} from '@efie/shared-ui';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { locationOf, withPeriod } from '../../../shared/listing-wording';
import { editListingPath, listingPath } from '../../../shared/paths';
import { AssignAction } from '../team/assign-action';
import { useAgents } from '../team/team-api';
import { actions } from './changes/actions';
import { ConfirmButton } from './changes/confirm-button';
import { ListingInterest } from './listing-interest';
import styles from './listing-row.module.css';
import { ListingStanding } from './listing-standing';
import type { OwnListing } from './types';
import { selectionOf } from './use-selection';

const placement = {
  purpose: 'featured_listing',
  label: 'Feature',
  terms:
    'It leads the searches that it matches and takes turns on the home page, labelled as paid placement. The days run on if it leaves the market.',
} as const;

interface ListingRowProps {
  listing: OwnListing;
  isSelected: boolean;
  onSelect: (isSelected: boolean) => void;
  onChangeStatus: () => void;
}

export function ListingRow({ listing, isSelected, onSelect, onChangeStatus }: ListingRowProps) {
  const { id, title, price, reference, status, freshness, image } = listing;
  const titleId = useId();
  const agent = useAgents()?.find((each) => each.id === listing.listerId);
  const priceText = price === null ? formatPrice(price) : withPeriod(formatPrice(price), listing);
  const control = { size: 'small', variant: 'secondary', 'aria-describedby': titleId } as const;

  return (
    <Card as="li" className={styles.row}>
      <div className={styles.cover}>
        <Picture src={image?.url} alt="" className={styles.picture} />
        <Checkbox
          label={<VisuallyHidden>Select {title}</VisuallyHidden>}
          checked={isSelected}
          className={styles.select}
          onChange={(event) => onSelect(event.target.checked)}
        />
      </div>
      <div className={styles.facts}>
        <h3 id={titleId} className={styles.title}>
          <Link to={listingPath(id)}>{title}</Link>
        </h3>
        <p className={styles.muted}>
          {locationOf(listing)}
          {reference && (
            <>
              {' '}
              · <span>Ref. {reference}</span>
            </>
          )}
        </p>
        <p className={styles.muted}>
          <strong>{priceText}</strong> · <span>{listing.listingType}</span>
        </p>
        {agent && <p className={styles.muted}>In charge: {agent.name}</p>}
      </div>
      <ListingStanding listing={listing} />
      <div className={styles.foot}>
        <ListingInterest listing={listing} />
        <div className={styles.buttons}>
          {actions.confirm.from.includes(status) && (
            <ConfirmButton
              selection={selectionOf([listing])}
              variant={freshness === 'fresh' ? 'secondary' : 'primary'}
              aria-describedby={titleId}
            />
          )}
          <Button {...control} aria-label="Change status" onClick={onChangeStatus}>
            Status
          </Button>
          {listing.canBeFeatured && (
            <Slot name="purchase.action@1" props={{ ...placement, subjectId: id, about: title }} />
          )}
          <AssignAction ids={[id]} about={title} agent={agent?.id} />
          <ButtonLink {...control} to={editListingPath(id)}>
            Edit
          </ButtonLink>
        </div>
      </div>
    </Card>
  );
}
