import { Badge, ButtonLink, Card, Dialog, IconButton } from '@efie/shared-ui';
import { Pencil, Search, Trash2 } from 'lucide-react';
import { useId, useState } from 'react';
import { countMatches } from '../../../shared/listing-wording';
import { searchPath } from '../../../shared/paths';
import { activeFilters } from '../../../shared/search/active-filters';
import { DeleteDialog } from './delete-dialog';
import { MailSwitch } from './mail-switch';
import { RenameForm } from './rename-form';
import type { SavedSearch } from './saved-search';
import styles from './saved-searches.module.css';

export function SavedSearchCard({ search }: { search: SavedSearch }) {
  const nameId = useId();
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = () => setDialog(undefined);
  const filters = activeFilters(search.filters).map(({ label }) => label);

  return (
    <Card as="article" aria-labelledby={nameId} className={styles.card}>
      <h3 id={nameId}>{search.name}</h3>
      <p className={styles.filters}>
        {(filters.length > 0 ? filters : ['All properties']).map((label, index) => (
          <Badge key={index}>{label}</Badge>
        ))}
      </p>
      <MailSwitch search={search} />
      <div className={styles.actions}>
        <ButtonLink
          to={searchPath({ ...search.query, sort: 'newest' })}
          icon={Search}
          variant="secondary"
          size="small"
          aria-describedby={nameId}
        >
          {search.total > 0 ? `See ${countMatches(search.total)}` : 'No matches yet'}
        </ButtonLink>
        <IconButton
          label="Rename"
          icon={Pencil}
          aria-describedby={nameId}
          onClick={() => setDialog('rename')}
        />
        <IconButton
          label="Delete"
          icon={Trash2}
          aria-describedby={nameId}
          onClick={() => setDialog('delete')}
        />
      </div>
      <Dialog open={dialog === 'rename'} onClose={close} title="Rename this search" size="small">
        <RenameForm search={search} onDone={close} />
      </Dialog>
      {dialog === 'delete' && <DeleteDialog search={search} onClose={close} />}
    </Card>
  );
}
