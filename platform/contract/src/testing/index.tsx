import { render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { HostContext } from '../react/host-context';
import { createTestHost, type TestHostOptions } from './test-host';

export { testConfig } from './test-host';

interface RenderOptions extends TestHostOptions {
  url?: string;
  /** The route's pattern, for a page that reads its path parameters. */
  path?: string;
}

/** Renders a page or widget as the shell would. `window.location` shows where it navigates. */
export function renderInHost(
  element: ReactNode,
  { url = '/', path = '*', ...options }: RenderOptions = {},
) {
  const testHost = createTestHost(options);
  window.history.replaceState(null, '', url);
  render(
    <HostContext value={testHost.host}>
      <BrowserRouter>
        <Routes>
          <Route path={path} element={element} />
          {path !== '*' && <Route path="*" element={null} />}
        </Routes>
      </BrowserRouter>
    </HostContext>,
  );
  return testHost;
}
