import { readSettings } from './settings';
import { siteConfig } from './site-config';

test('with nothing set, the site is private to this machine on port 3000', () => {
  const settings = readSettings({ PORT: '' });

  expect(settings).toMatchObject({ HOST: '127.0.0.1', PORT: 3000 });
  expect(siteConfig(settings, settings.PORT).siteUrl).toBe('http://localhost:3000');
});

test('settings reach the public configuration', () => {
  const settings = readSettings({
    SITE_URL: 'https://example.com/',
    EFIE_MAP_TILES: 'off',
    EFIE_VIDEO_ORIGINS: 'off',
    EFIE_SOCIAL_LINKS: 'https://www.instagram.com/example, https://example.org/efie',
  });

  expect(siteConfig(settings, 3000)).toMatchObject({
    siteUrl: 'https://example.com',
    mapTiles: null,
    videoOrigins: [],
    socialLinks: [{ label: 'Instagram' }, { label: 'example.org' }],
  });
});

test.each([
  ['PORT', 'abc'],
  ['PORT', '70000'],
  ['PORT', '-1'],
  ['HOST', 'not a host'],
  ['SITE_URL', 'example.com'],
  ['SITE_URL', 'https://example.com/efie'],
  ['EFIE_PHONE', '024'],
  ['EFIE_MAP_TILES', 'https://tiles.example.com/a.png'],
  ['EFIE_VIDEO_ORIGINS', "https://example.com; script-src 'unsafe-eval'"],
  ['EFIE_SOCIAL_LINKS', 'javascript:alert(1)'],
])('%s=%s is refused in one line that names it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must be [^\n]+, but it is "[^\n]+"\\.$`),
  );
});

test('a refused password is not repeated', () => {
  expect(() => readSettings({ EFIE_DEMO_PASSWORD: 'abc' })).toThrow(
    /^EFIE_DEMO_PASSWORD must be 6 to 72 characters, for the sample accounts\.$/,
  );
});
