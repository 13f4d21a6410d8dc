import '@testing-library/cypress/add-commands';
import { amountIn, type Step, type Target } from '../../journeys/steps';

function findAll({ within = 'main', ...target }: Target) {
  const area = within === 'page' ? cy.get('body') : cy.findByRole(within);
  if ('cardSaying' in target) {
    return area.findAllByRole('article').filter(`:contains("${target.cardSaying}")`);
  }
  if ('label' in target) return area.findAllByLabelText(target.label);
  if ('text' in target) return area.findAllByText(target.text);
  return area.findAllByRole(target.role, { name: target.name });
}

const find = (target: Target) => findAll(target).eq(target.index ?? 0);

function followMail(address: string, attemptsLeft = 60): Cypress.Chainable {
  return cy.request<{ to: string; links: string[] }[]>('/_mail.json').then(({ body }) => {
    const link = body.find(({ to }) => to === address)?.links[0];
    if (link) return cy.visit(link);
    if (attemptsLeft > 0) return cy.wait(500).then(() => followMail(address, attemptsLeft - 1));
    throw new Error(`No mail with a link came to ${address}.`);
  });
}

export function cypressDriver() {
  let noted = NaN;

  return function perform(step: Step): Cypress.Chainable {
    switch (step.verb) {
      case 'visit':
        return cy.visit(step.path);
      case 'reload':
        return cy.reload();
      case 'openMenu':
        return cy
          .findByRole('banner')
          .findByLabelText('Menu')
          .then((button) => {
            if (button.is(':visible')) cy.wrap(button).click();
          });
      case 'click':
        return find(step.target).click();
      case 'fill':
        find(step.target).clear();
        return find(step.target).type(step.text, { parseSpecialCharSequences: false });
      case 'select':
        return find(step.target).select(step.option);
      case 'followMail':
        return followMail(step.to);
      case 'see':
        return find(step.target).should('be.visible');
      case 'seeValue':
        return find(step.target).should('have.value', step.text);
      case 'seeAddress':
        return cy.url().should('match', step.pattern);
      case 'noteAmount':
        return find(step.target).should((element) => {
          noted = amountIn(element.text());
          expect(noted).to.be.above(0);
        });
      case 'seeAmount':
        return find(step.target).should((field) => {
          expect(amountIn(String(field.val()))).to.equal(noted);
        });
    }
  };
}
