import { CounterTile } from '@efie/shared-ui';
import { useTabPath } from '../../../shared/use-tab-path';
import { shortlistedIdsApi } from '../shortlist/get-shortlisted-ids';
import { listWording } from '../shortlist/list-wording';
import type { ListName } from '../shortlist/lists';

export function ShortlistCounter({ list, tab }: { list: ListName; tab: string }) {
  const { data, ...query } = shortlistedIdsApi.useShortlistedIdsQuery(undefined);
  return (
    <CounterTile
      label={listWording[list].title}
      icon={listWording[list].icon}
      to={useTabPath(tab)}
      count={data?.[list].length}
      query={query}
    />
  );
}
