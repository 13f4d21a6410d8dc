import { journeys } from '../../journeys';
import { phone, desktop } from '../../support/screens';
import { cypressDriver } from './driver';

for (const [screen, { viewport }] of Object.entries({ phone, desktop })) {
  describe(screen, { viewportWidth: viewport.width, viewportHeight: viewport.height }, () => {
    for (const { name, steps } of journeys) {
      it(name, () => {
        // Cypress fails a test on a page error by itself, but not on a console error.
        const errors: string[] = [];
        cy.on('window:before:load', ({ console, Navigator }) => {
          // Cypress must see each page's request, which a service worker would take over.
          Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
          console.error = (...parts: unknown[]) => errors.push(parts.join(' '));
        });

        const perform = cypressDriver();
        const email = `visitor-${crypto.randomUUID()}@example.com`;
        for (const step of steps({ email, screen })) perform(step);
        cy.wrap(errors).should('be.empty');
      });
    }
  });
}
