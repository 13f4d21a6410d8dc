import { withStore } from '../../../with-store';
import { ShortlistTab } from './shortlist-tab';

export default withStore(() => <ShortlistTab list="saved_properties" />);
