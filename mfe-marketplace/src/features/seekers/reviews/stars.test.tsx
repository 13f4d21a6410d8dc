import { render } from '@testing-library/react';
import { Stars } from './stars';

test.each([
  [4, 4, 0],
  [4.5, 4, 1],
  [4.3, 4, 1],
  [4.8, 5, 0],
])('a rating of %d lights %d whole stars and %d half', (rating, whole, half) => {
  const { container } = render(<Stars rating={rating} size={16} />);
  expect(container.querySelectorAll('.lucide-star.lit')).toHaveLength(whole);
  expect(container.querySelectorAll('.lucide-star-half.lit')).toHaveLength(half);
});
