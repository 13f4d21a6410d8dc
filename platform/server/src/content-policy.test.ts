import { contentPolicy } from './content-policy';

const directives = (config) =>
  Object.fromEntries(
    contentPolicy({
      supabaseUrl: 'https://db.example.com',
      mapTiles: null,
      videoOrigins: [],
      ...config,
    })
      .split('; ')
      .map((directive) => directive.split(/ (.*)/)),
  );

test('only scripts and styles from the site itself run', () => {
  expect(directives({})).toMatchObject({
    'script-src': "'self'",
    'style-src': "'self'",
    'frame-src': "'none'",
  });
});

test('configuration admits the backend, the tiles and the video hosts, each for its own use', () => {
  const mapTiles = { url: 'https://{s}.tiles.example.com/{z}/{x}/{y}.png?key=1' };

  expect(directives({ mapTiles, videoOrigins: ['https://video.example.com'] })).toMatchObject({
    'script-src': "'self'",
    'img-src': "'self' data: blob: https://db.example.com https://*.tiles.example.com",
    'connect-src': "'self' https://db.example.com wss://db.example.com",
    'frame-src': 'https://video.example.com',
  });
});

test('a chat widget may run, connect and frame from its own origins', () => {
  expect(directives({ chat: { origins: ['https://chat.example.com'] } })).toMatchObject({
    'script-src': "'self' https://chat.example.com",
    'connect-src': expect.stringContaining('https://chat.example.com wss://chat.example.com'),
    'frame-src': 'https://chat.example.com',
  });
});
