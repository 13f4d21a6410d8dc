import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useLocation } from 'react-router-dom';
import { withStore } from '../../with-store';
import { Consequences } from './deletion/consequences';
import { DeletionCard } from './deletion/deletion-card';
import { LogInAgain } from './deletion/log-in-again';
import { PasswordCard } from './password/password-card';
import ProfileTab from './profile-tab';

const user = { id: '1', email: 'ama@example.com', name: 'Ama Ɔpoku', role: 'user' };
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

test('settings that cannot be loaded offer a retry, and no form to overwrite them with', async () => {
  renderInHost(<ProfileTab />, { user });

  expect(await screen.findByRole('button', { name: 'Try again' })).toBeVisible();
  expect(screen.getByText('Failed to load data')).toBeVisible();
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('an account without a password is offered a link, and not asked for one', () => {
  const Card = withStore(PasswordCard);
  renderInHost(<Card email={user.email} hasPassword={false} />, { user });

  expect(screen.getByRole('button', { name: 'Email me a link' })).toBeVisible();
  expect(screen.queryByLabelText('Current password')).toBeNull();
});

describe('deletion', () => {
  test('cannot be confirmed until its consequences are known', async () => {
    const Card = withStore(DeletionCard);
    renderInHost(<Card email={user.email} hasPassword />, { user });
    await press('Delete my account');

    expect(await screen.findByText('Failed to load data')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Delete my account for good' })).toBeNull();
  });

  test('says what is kept first, and counts what goes', () => {
    const deleted = [{ label: 'Notifications', count: 1200 }];
    renderInHost(<Consequences obstacle={null} kept={['Your reports stay.']} deleted={deleted} />);

    const items = screen.getAllByRole('listitem');
    expect(items[0]).toHaveTextContent('Your reports stay.');
    expect(items.at(-1)).toHaveTextContent('Notifications: 1,200');
  });

  test('after an old login leads through a new one and back', async () => {
    function Address() {
      const { pathname, search } = useLocation();
      return <p>{pathname + search}</p>;
    }
    const { host } = renderInHost(
      <>
        <LogInAgain />
        <Address />
      </>,
      { user, url: '/dashboard/profile', links: { 'account.login@1': '/login' } },
    );
    await press('Log in again');

    expect(await screen.findByText('/login?from=%2Fdashboard%2Fprofile')).toBeVisible();
    expect(host.auth.current().status).toBe('signed-out');
  });
});
