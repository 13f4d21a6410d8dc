import { LegalDocument } from './legal-document';
import source from './terms.md';

export default function TermsPage() {
  return <LegalDocument file="terms.md" source={source} />;
}
