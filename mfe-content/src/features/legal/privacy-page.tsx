import { withStore } from '../../with-store';
import { LegalDocument } from './legal-document';
import source from './privacy.md';

const PrivacyPage = () => <LegalDocument name="privacy" source={source} />;

export default withStore(PrivacyPage);
