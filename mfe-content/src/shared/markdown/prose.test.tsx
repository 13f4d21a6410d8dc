import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { Prose } from './prose';

test('settings are filled in, and only live or ordinary addresses become links', () => {
  const text =
    '[{{siteName}}](mailto:{{email}}) [Buy](marketplace.search@1?type=buy) [Blog](/blog) ' +
    '[Not live](mortgage.calculator@1) [Script](javascript:void) <b>bold</b>';
  renderInHost(<Prose>{text}</Prose>, { links: { 'marketplace.search@1': '/properties' } });

  expect(screen.getAllByRole('link').map((a) => [a.textContent, a.getAttribute('href')])).toEqual([
    ['Efie', 'mailto:hello@example.com'],
    ['Buy', '/properties?type=buy'],
    ['Blog', '/blog'],
  ]);
  expect(screen.getByText(/Not live Script <b>bold<\/b>/)).toBeVisible();
});
