import { withStore } from '../../with-store';
import { LegalDocument } from './legal-document';
import source from './terms.md';

const TermsPage = () => <LegalDocument name="terms" source={source} />;

export default withStore(TermsPage);
