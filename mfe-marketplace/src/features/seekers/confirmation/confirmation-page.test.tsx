import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { inlined } from '../../../testing/inlined';
import { sampleListing } from '../../../testing/sample-listing';
import ConfirmationPage from './confirmation-page';

const sent = 'Your message has been sent successfully!';
const details = () => screen.queryAllByRole('definition').map(({ textContent }) => textContent);

function open(query, listing = null) {
  const values = { property: '7', agent: '' };
  const firstData = inlined('contact_page', values, { listing, agent: null });
  renderInHost(<ConfirmationPage />, { url: `/confirmation${query}`, firstData });
}

test.each(['', '?booking=', '?sent=Pay+us+now', '?property=7'])(
  '"%s" claims nothing, and leads on',
  (query) => {
    open(query);
    expect(screen.getByRole('heading')).toHaveTextContent('Nothing to confirm yet');
    expect(screen.getAllByRole('link')).toHaveLength(2);
  },
);

test.each([
  ['to support', '', null, ['Support']],
  ['about a listing', '&property=7', sampleListing(), ['The lister', 'Sample house']],
  ['about a listing that has since gone', '&property=7', null, []],
])('a message %s is confirmed', (_kind, query, listing, expected) => {
  open(`?sent=message${query}`, listing);
  expect(screen.getByRole('heading')).toHaveTextContent(sent);
  expect(details()).toEqual(expected);
});
