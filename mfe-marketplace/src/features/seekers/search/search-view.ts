import type { SearchResults } from '../../../shared/search/types';
import type { SearchControls } from './use-search-controls';

/** What the parts of the results page draw from. */
export interface SearchView {
  controls: SearchControls;
  /** The latest results to arrive. */
  results: SearchResults | undefined;
  /** Whether they answer an earlier address than the present one. */
  isStale: boolean;
}
