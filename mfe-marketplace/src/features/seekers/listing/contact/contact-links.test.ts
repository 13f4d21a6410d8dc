import { sampleListing } from '../../../../testing/sample-listing';
import { contactLinks } from './contact-links';

const linksFor = (contact, title = 'Shop & store #2') =>
  contactLinks(sampleListing({ title, contact }), 'https://efie.example.com');

test('WhatsApp opens with the listing named, whatever its title holds', () => {
  const url = new URL(linksFor({ whatsapp: '+233000000001' }).whatsApp);
  expect(url.origin + url.pathname).toBe('https://wa.me/233000000001');
  expect(url.searchParams.get('text')).toBe(
    'Hello, is "Shop & store #2" still available? https://efie.example.com/properties/7',
  );
});

test('neither an address nor a title can add a mail header', () => {
  const url = new URL(linksFor({ email: 'a?bcc=b@example.com' }, 'x&cc=c@example.com').email);
  expect([...url.searchParams.keys()]).toEqual(['subject', 'body']);
});

test('only what the lister published is offered', () => {
  expect(linksFor({ phone: '+233000000001', whatsapp: null, email: null })).toEqual({
    call: 'tel:+233000000001',
  });
});
