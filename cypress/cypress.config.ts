import { defineConfig } from 'cypress';

export default defineConfig({
  defaultCommandTimeout: 30_000,
  screenshotsFolder: 'screenshots',
  downloadsFolder: 'test-results/downloads',
  fixturesFolder: false,
  // At the top of the window, where Cypress scrolls an element to, the sticky header covers it.
  scrollBehavior: 'center',
  e2e: { specPattern: 'drivers/cypress/*.cy.ts', supportFile: false },
});
