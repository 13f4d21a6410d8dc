import { withStore } from '../../with-store';
import { LegalDocument } from './legal-document';
import source from './cookies.md';

const CookiesPage = () => <LegalDocument name="cookies" source={source} />;

export default withStore(CookiesPage);
