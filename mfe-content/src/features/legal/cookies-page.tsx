import { LegalDocument } from './legal-document';
import source from './cookies.md';

export default function CookiesPage() {
  return <LegalDocument file="cookies.md" source={source} />;
}
