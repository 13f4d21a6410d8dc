import type { Page } from '@playwright/test';
import { expect, phone, signIn, test } from '../support';

test.use(phone);

const results = '/properties?type=buy&sort=price-desc';
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const dialog = (page: Page) => page.getByRole('dialog');
const closed = async (page: Page) => {
  await expect(dialog(page)).toBeHidden();
  await page.waitForFunction(() => !(history.state as { isOverlay?: boolean }).isOverlay);
};

test('Back closes an overlay, and no overlay leaves a step in the history', async ({ page }) => {
  await page.goto('/faq');
  await page.goto(results);

  await test.step('the menu', async () => {
    await button(page, 'Menu').tap();
    await expect(button(page, 'Menu')).toHaveAttribute('aria-expanded', 'true');
    await page.goBack();
    await expect(button(page, 'Menu')).toHaveAttribute('aria-expanded', 'false');
  });

  await test.step('the filter sheet, which keeps its choice', async () => {
    await button(page, /^Filters/).tap();
    await dialog(page).getByLabel('City').selectOption('Accra');
    await expect(page).toHaveTitle(/Accra/);
    await page.goBack();
    await closed(page);
    await expect(page).toHaveURL(`${results}&location=accra`);
    await page.goBack();
    await expect(page).toHaveTitle(/Ghana/);
  });

  await test.step('a quick view, by Back, by its button and by a link', async () => {
    for (const close of [() => page.goBack(), () => dialog(page).getByLabel('Close').tap()]) {
      await button(page, /^Quick view/).tap();
      await expect(dialog(page)).toBeVisible();
      await close();
      await closed(page);
      await expect(page).toHaveURL(results);
    }
    await button(page, /^Quick view/).tap();
    await dialog(page).getByRole('link', { name: 'Full details' }).tap();
  });

  await test.step('the gallery, by Back and by a reload', async () => {
    for (const close of [() => page.goBack(), () => page.reload()]) {
      await button(page, /^Open photo 1/).tap();
      await expect(dialog(page)).toBeVisible();
      await close();
      await closed(page);
      await expect(page).toHaveURL(/\/properties\/\d+$/);
    }
  });

  await page.goBack();
  await expect(page).toHaveURL(results);
  await page.goBack();
  await expect(page).toHaveURL('/faq');
});

/** Runs in the page. Names each control that is covered once focused, and any covered last line. */
async function findCovered() {
  const isFixed = (element: Element | null): boolean =>
    !!element && (getComputedStyle(element).position === 'fixed' || isFixed(element.parentElement));
  const isCovered = (element: Element) => {
    const { left, right, bottom, height } = element.getBoundingClientRect();
    if (height < 8 || height > 200) return false;
    return [left + 4, (left + right) / 2, right - 4].some((x) => {
      const top = document.elementFromPoint(x, bottom - 4);
      return isFixed(top) && !element.contains(top) && !top?.contains(element);
    });
  };
  const covered: Element[] = [];

  for (const control of document.querySelectorAll<HTMLElement>('a, button, select, input')) {
    control.focus();
    if (control === document.activeElement && isCovered(control)) covered.push(control);
  }
  scrollTo(0, document.documentElement.scrollHeight);
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  covered.push(...[...document.querySelectorAll('footer :is(a, p), button')].filter(isCovered));
  return covered.map((element) => element.ariaLabel ?? element.textContent);
}

test('no bar covers a focused control, another bar or the end of the page', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await signIn(page, 'seeker', results);
  await page.getByRole('article').first().getByRole('button', { name: 'Compare' }).click();
  const tray = page.getByRole('region', { name: 'Properties to compare' });
  const listing = await page
    .getByRole('article')
    .first()
    .getByRole('link')
    .first()
    .getAttribute('href');

  for (const [path, bar] of [
    [results, tray],
    [listing, tray],
    [listing?.replace('properties', 'tour'), button(page, 'Buy')],
    ['/dashboard/favorites', button(page, 'Dashboard menu')],
  ] as const) {
    await page.goto(String(path));
    await expect(bar).toBeInViewport();
    expect(await page.evaluate(findCovered), String(path)).toEqual([]);
  }
});
