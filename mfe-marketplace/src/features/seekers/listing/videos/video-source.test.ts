import { videoSource } from './video-source';

const config = {
  supabaseUrl: 'https://data.example.com',
  videoOrigins: [
    'https://www.youtube-nocookie.com',
    'https://player.vimeo.com',
    'https://videos.example.com',
  ],
};
const youTube = 'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1';
const stored = '/storage/v1/a.webm';

test.each([
  [stored, 'file', stored],
  [config.supabaseUrl + stored, 'file', stored],
  ['https://youtu.be/abcdefghijk?si=1', 'frame', youTube],
  ['https://m.youtube.com/watch?t=3&v=abcdefghijk', 'frame', youTube],
  ['https://vimeo.com/12/ab3', 'frame', 'https://player.vimeo.com/video/12?autoplay=1&h=ab3'],
  ['https://videos.example.com/a.mp4', 'file', 'https://videos.example.com/a.mp4'],
  ['https://videos.example.com/play/1', 'frame', 'https://videos.example.com/play/1'],
])('%s plays in the page', (address, kind, url) => {
  expect(videoSource(address, config)).toEqual({ kind, url });
});

test.each([
  'https://other.example.com/a.mp4',
  'https://videos.example.com.example.org/play/1',
  'https://videos.example.com@example.org/play/1',
])('%s is only linked to', (address) => {
  expect(videoSource(address, config)).toEqual({ kind: 'link', url: address });
});

test('a well-known host is only linked to when the site does not admit it', () => {
  const address = 'https://youtu.be/abcdefghijk';
  expect(videoSource(address, { ...config, videoOrigins: [] })).toEqual({
    kind: 'link',
    url: address,
  });
});

test.each(['javascript:void(0)', 'http://example.com/a.mp4', 'https://['])(
  '%s is left out',
  (address) => {
    expect(videoSource(address, config)).toBeUndefined();
  },
);
