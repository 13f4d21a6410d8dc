import { LegalDocument } from './legal-document';
import source from './privacy.md';

export default function PrivacyPage() {
  return <LegalDocument file="privacy.md" source={source} />;
}
