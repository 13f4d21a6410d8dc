import { Checkbox, pluralise, ui } from '@efie/shared-ui';
import { useRef, useState } from 'react';
import { PagedList } from '../../../shared/paged-list/paged-list';
import { sizeOf } from './changes/actions';
import { StatusDialog, type StatusQuestion } from './changes/status-dialog';
import { ListingRow } from './listing-row';
import { NoListings } from './no-listings';
import styles from './own-listings.module.css';
import { SelectionBar } from './selection-bar';
import type { OwnListingsPage, Selection } from './types';
import type { OwnSearchControls } from './use-own-search';
import { selectionOf, useSelection } from './use-selection';

interface ListingListProps {
  found: OwnListingsPage;
  controls: OwnSearchControls;
  /** While these are still the rows of the previous search or page. */
  isOutdated: boolean;
}

export function ListingList({ found, controls, isOutdated }: ListingListProps) {
  const { listings, total } = found;
  const { search, show, agent } = controls;
  const { selection, replace, toggle } = useSelection(`${show} ${agent} ${search}`, listings);
  // Asked here and not in a row, because a change can take its row off the page.
  const [question, setQuestion] = useState<StatusQuestion>();

  const top = useRef<HTMLDivElement>(null);

  function select(next: Selection) {
    // The bar is about to go, and the focus would go with it.
    if (sizeOf(next) === 0) top.current?.focus({ preventScroll: true });
    replace(next);
  }

  function finish() {
    if (question?.listing) toggle([question.listing], false);
    else replace({});
    setQuestion(undefined);
  }

  return (
    <>
      <PagedList top={top} paging={found} hrefFor={controls.linkToPage} isLoading={isOutdated}>
        {total === 0 ? (
          <NoListings controls={controls} />
        ) : (
          <div inert={isOutdated}>
            <div className={styles.summary}>
              <Checkbox
                label="Select this page"
                checked={listings.every(({ id }) => id in selection)}
                onChange={(event) => toggle(listings, event.target.checked)}
              />
              <p role="status">{pluralise(total, 'listing')}</p>
            </div>
            <ul aria-label="Listings" className={ui.stack3}>
              {listings.map((listing) => (
                <ListingRow
                  key={listing.id}
                  listing={listing}
                  isSelected={listing.id in selection}
                  onSelect={(isSelected) => toggle([listing], isSelected)}
                  onChangeStatus={() => setQuestion({ listing, selection: selectionOf([listing]) })}
                />
              ))}
            </ul>
          </div>
        )}
      </PagedList>
      {sizeOf(selection) > 0 && (
        <SelectionBar
          selection={selection}
          search={{ search, show, agent }}
          total={total}
          onSelect={select}
          onChangeStatus={() => setQuestion({ selection })}
        />
      )}
      {question && (
        <StatusDialog {...question} onDone={finish} onClose={() => setQuestion(undefined)} />
      )}
    </>
  );
}
