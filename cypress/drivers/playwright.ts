import { expect, type Locator, type Page } from '@playwright/test';
import { amountIn, type Step, type Target } from '../journeys/steps';
import type { Site } from '../support';
import { keyboardHands } from './keyboard';

const pointerHands = {
  click: (target: Locator) => target.click(),
  fill: (field: Locator, text: string) => field.fill(text),
  select: (list: Locator, label: string) => list.selectOption({ label }),
};

export function playwrightDriver(page: Page, site: Site, by: 'pointer' | 'keyboard') {
  const hands = by === 'keyboard' ? keyboardHands(page) : pointerHands;
  let noted = NaN;

  function findAll({ within = 'main', ...target }: Target) {
    const area = within === 'page' ? page : page.getByRole(within);
    if ('cardSaying' in target) {
      return area.getByRole('article').filter({ hasText: target.cardSaying });
    }
    if ('label' in target) return area.getByLabel(target.label, { exact: true });
    if ('text' in target) return area.getByText(target.text, { exact: true });
    return area.getByRole(target.role, { name: target.name, exact: true });
  }

  const find = (target: Target) => findAll(target).nth(target.index ?? 0);

  return async function perform(step: Step): Promise<unknown> {
    switch (step.verb) {
      case 'visit':
        return page.goto(step.path);
      case 'reload':
        return page.reload();
      case 'openMenu': {
        await page.getByRole('banner').waitFor();
        const button = find({ within: 'banner', role: 'button', name: 'Menu' });
        return (await button.isVisible()) && hands.click(button);
      }
      case 'click':
        return hands.click(find(step.target));
      case 'fill':
        return hands.fill(find(step.target), step.text);
      case 'select':
        return hands.select(find(step.target), step.option);
      case 'followMail':
        return page.goto(await site.mailedLink(step.to));
      case 'see':
        return expect(find(step.target)).toBeVisible();
      case 'seeValue':
        return expect(find(step.target)).toHaveValue(step.text);
      case 'seeAddress':
        return expect(page).toHaveURL(step.pattern);
      case 'noteAmount':
        noted = amountIn(await find(step.target).innerText());
        return expect(noted).toBeGreaterThan(0);
      case 'seeAmount':
        return expect.poll(async () => amountIn(await find(step.target).inputValue())).toBe(noted);
    }
  };
}
