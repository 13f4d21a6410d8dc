import { withStore } from '../../../with-store';
import { ShortlistCounter } from './shortlist-counter';

export default withStore(() => <ShortlistCounter list="saved_properties" tab="saved-properties" />);
