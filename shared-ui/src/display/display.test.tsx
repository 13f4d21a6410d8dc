import { fireEvent, render, screen } from '@testing-library/react';
import { Avatar, FactList, Picture, Table } from '..';

test('a broken picture becomes a placeholder, and the next picture is still tried', () => {
  const { rerender } = render(<Picture src="/gone.webp" alt="Kitchen" />);
  fireEvent.error(screen.getByRole('img'));
  expect(screen.getByRole('img', { name: 'Kitchen (no picture)' })).toBeVisible();
  rerender(<Picture src="/hall.webp" alt="Hall" />);
  expect(screen.getByRole('img', { name: 'Hall' })).toHaveAttribute('src', '/hall.webp');
});

test('a picture waits until it is near the screen, unless it has priority', () => {
  render(
    <>
      <Picture src="/a.webp" alt="Top" priority />
      <Picture src="/b.webp" alt="Below" />
    </>,
  );
  expect(screen.getByAltText('Top')).toHaveAttribute('loading', 'eager');
  expect(screen.getByAltText('Below')).toHaveAttribute('loading', 'lazy');
});

test.each([
  ['Dr. Ama Serwaa Mensah', 'AM'],
  ['ɛsi ɔpoku', 'ƐƆ'],
  [' Kofi ', 'K'],
  ['', ''],
])('the avatar of "%s" reads "%s"', (name, initials) => {
  expect(render(<Avatar name={name} />).container.textContent).toBe(initials);
});

test('a fact list leaves out what is unknown, but shows zero', () => {
  render(
    <FactList
      facts={[
        { label: 'Parking', value: 0 },
        { label: 'Built', value: null },
      ]}
    />,
  );
  expect(screen.getAllByRole('term').map((term) => term.textContent)).toEqual(['Parking']);
});

test('a table is a named region that a keyboard can scroll, with headers and totals', () => {
  render(
    <Table
      caption="Repayments"
      rows={[1, 2]}
      rowKey={(year) => year}
      columns={[
        { header: 'Year', cell: (year) => year, footer: 'Total' },
        { header: 'Paid', cell: (year) => year * 10, footer: 30, numeric: true },
      ]}
    />,
  );
  expect(screen.getByRole('region', { name: 'Repayments' })).toHaveAttribute('tabindex', '0');
  expect(screen.getAllByRole('rowheader').map((cell) => cell.textContent)).toEqual([
    '1',
    '2',
    'Total',
  ]);
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual(['10', '20', '30']);
});
