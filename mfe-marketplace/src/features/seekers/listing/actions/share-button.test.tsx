import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { sampleListing } from '../../../../testing/sample-listing';
import { ShareButton } from './share-button';

const url = 'http://localhost/properties/7';
const refuse = (name) => () => Promise.reject(new DOMException('', name));

async function shareWith({ share, canCopy }) {
  const copied = [];
  const clipboard = canCopy ? { writeText: async (text) => copied.push(text) } : undefined;
  Object.assign(navigator, { share, clipboard });
  const { toasts } = renderInHost(<ShareButton listing={sampleListing()} />);
  await userEvent.click(screen.getByRole('button', { name: 'Share' }));
  return { copied, toasts };
}

test("the device's share sheet gets the title and the address", async () => {
  const shared = [];
  const result = await shareWith({ share: async (link) => shared.push(link), canCopy: true });

  expect(shared).toEqual([{ title: 'Sample house', url }]);
  expect(result).toEqual({ copied: [], toasts: [] });
});

test('closing the share sheet copies nothing', async () => {
  expect((await shareWith({ share: refuse('AbortError'), canCopy: true })).copied).toEqual([]);
});

test.each([undefined, refuse('NotAllowedError')])(
  'without one the link is copied',
  async (share) => {
    expect(await shareWith({ share, canCopy: true })).toEqual({
      copied: [url],
      toasts: ['Link copied'],
    });
  },
);

test('without a clipboard either, the link is shown', async () => {
  await shareWith({ canCopy: false });
  expect(await screen.findByLabelText('Copy this link')).toHaveValue(url);
});
