/**
 * Lite's addresses for Google are fixed, so a backend under test has its calls to them sent to the mock.
 * @param {string} mockUrl
 */
export function rerouteGoogle(mockUrl) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = (target, init) => {
    const { hostname, pathname } = new URL(target instanceof Request ? target.url : target);
    return realFetch(hostname.endsWith('.googleapis.com') ? mockUrl + pathname : target, init);
  };
}

// How a whole site gets it, with this file given to `node --import`.
if (process.env.MOCK_GOOGLE_URL) rerouteGoogle(process.env.MOCK_GOOGLE_URL);
