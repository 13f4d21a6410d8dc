import { Blog } from './blog';
import { articles } from './bundled-articles';

export default function BlogPage() {
  return <Blog articles={articles} />;
}
