import { renderInHost, testConfig } from '@efie/contract/testing';
import { fireEvent, screen } from '@testing-library/react';
import ListingMap from './listing-map';

// Longitude 0 runs through Tema.
const position = { latitude: 5.645, longitude: 0, isExact: true, digitalAddress: null };

function show(mapTiles, label = 'Community 1, Tema') {
  renderInHost(<ListingMap position={position} label={label} />, {
    config: { ...testConfig, mapTiles },
  });
}

test('with tiles switched off the pin shows, with a note', () => {
  show(null);
  expect(screen.getByAltText('Community 1, Tema')).toBeVisible();
  expect(screen.getByRole('status')).toHaveTextContent('The street map is not available');
});

test('the credit links OpenStreetMap to its copyright page', () => {
  show({ url: 'http://localhost/{z}/{x}/{y}.png', attribution: '© OpenStreetMap contributors' });
  expect(screen.getByRole('link', { name: 'OpenStreetMap' })).toHaveAttribute(
    'href',
    'https://www.openstreetmap.org/copyright',
  );
});

test('markup in the credit or the location stays text', async () => {
  show({ url: 'http://localhost/{z}/{x}/{y}.png', attribution: '<b>Maps</b> & co' }, '<i>Osu</i>');
  expect(screen.getByText('<b>Maps</b> & co')).toBeVisible();
  fireEvent.click(screen.getByAltText('<i>Osu</i>'));
  expect(await screen.findByText('<i>Osu</i>')).toBeInTheDocument();
});
