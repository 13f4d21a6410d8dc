import { expect } from '@playwright/test';
import type * as TestingLibrary from '@testing-library/dom';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { launch, type Page } from 'puppeteer-core';
import { amountIn, type Step, type Target } from '../journeys/steps';
import type { Site } from '../support';
import { commonConfig } from '../support/common-config';
import { findFirefox } from '../support/find-browser';

declare const window: Window & { TestingLibraryDom: typeof TestingLibrary; aimedAt?: Element };

const menu: Target = { within: 'banner', role: 'button', name: 'Menu' };
const testingLibrary = createRequire(import.meta.url).resolve(
  '@testing-library/dom/dist/@testing-library/dom.umd.min.js',
);

/** By Puppeteer, since Playwright sends WebDriver BiDi commands that Firefox ESR does not know. */
export const launchFirefox = () =>
  launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    // With no proxy and no names but `localhost`, it reaches no other machine.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });

/** Runs in the page. */
function tellConsole() {
  console.debug('Page entered');
  window.addEventListener('beforeunload', () => console.debug('Page left'));
  // An Error would arrive without its message.
  const { error } = console;
  console.error = (...parts: unknown[]) => error(...parts.map(String));
}

/** Collects what the page should never report. */
export async function watchFirefoxProblems(page: Page): Promise<string[]> {
  const problems: string[] = [];
  // Firefox fails the downloads of a page that is being left, while that page still runs.
  let isLeaving = false;
  const note = (problem: string) => isLeaving || problems.push(problem);

  page.on('console', (message) => {
    if (message.type() === 'error') note(`Console error: ${message.text()}`);
    if (message.text() === 'Page left') isLeaving = true;
    if (message.text() === 'Page entered') isLeaving = false;
  });
  page.on('pageerror', (error) => note(`Page error: ${String(error)}`));
  // Chromium makes a console error of this, and Firefox does not.
  page.on('response', (response) => {
    if (response.status() >= 400) problems.push(`Status ${response.status()}: ${response.url()}`);
  });
  await page.evaluateOnNewDocument(tellConsole);
  return problems;
}

/** Runs in the page. */
function findVisible({ within = 'main', index = 0, ...target }: Target) {
  const dom = window.TestingLibraryDom;
  function findAll(area: HTMLElement) {
    if ('cardSaying' in target) {
      const cards = dom.queryAllByRole(area, 'article');
      return cards.filter((card) => card.textContent?.includes(target.cardSaying));
    }
    if ('label' in target) return dom.queryAllByLabelText(area, target.label);
    if ('text' in target) return dom.queryAllByText(area, target.text);
    return dom.queryAllByRole(area, target.role, { name: target.name });
  }
  const areas = within === 'page' ? [document.body] : dom.queryAllByRole(document.body, within);
  const element = areas.flatMap(findAll)[index];
  if (element?.checkVisibility({ visibilityProperty: true })) return element;
  throw new Error('Nothing visible fits.');
}

/** Runs in the page: the point at which to click. */
function aimAt(element: HTMLElement) {
  if (element.matches(':disabled, [aria-disabled=true]')) throw new Error('It is disabled.');
  window.aimedAt = element;
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  const { x, y, width, height } = element.getClientRects()[0] ?? new DOMRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
  throw new Error('It is covered.');
}

/** Runs in the page, which may move between the aim and the click. Such a click must do nothing. */
function swallowMisses() {
  const check = (event: Event) => {
    if (window.aimedAt && !event.composedPath().includes(window.aimedAt)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else delete window.aimedAt;
  };
  window.addEventListener('click', check, { capture: true });
}

const retry = (attempt: () => unknown) =>
  expect(attempt).toPass({ ...commonConfig.expect, intervals: [50, 100, 250] });

export async function firefoxDriver(page: Page, site: Site) {
  let noted = NaN;
  page.setDefaultNavigationTimeout(commonConfig.use.navigationTimeout);
  await page.evaluateOnNewDocument(await readFile(testingLibrary, 'utf8'));
  await page.evaluateOnNewDocument(swallowMisses);

  const find = (target: Target) => page.evaluateHandle(findVisible, target);
  async function read<Value>(target: Target, get: (element: HTMLElement) => Value) {
    return (await find(target)).evaluate(get);
  }
  const valueOf = (target: Target) => read(target, (field) => (field as HTMLInputElement).value);

  async function hydrated(navigation: Promise<unknown>) {
    await navigation;
    const isWaiting = () => document.querySelector('#efie-root[data-waiting]') !== null;
    await retry(async () => expect(await page.evaluate(isWaiting), 'not hydrated').toBe(false));
  }

  const click = (target: Target) =>
    retry(async () => {
      const { x, y } = await read(target, aimAt);
      await page.mouse.click(x, y);
      // A click that leaves the page has hit, and may take the question with it.
      const hasMissed = await page.evaluate(() => 'aimedAt' in window).catch(() => false);
      expect(hasMissed, 'the click missed').toBe(false);
    });

  return async function perform(step: Step): Promise<unknown> {
    switch (step.verb) {
      case 'visit':
        return hydrated(page.goto(new URL(step.path, site.url).href));
      case 'reload':
        return hydrated(page.reload());
      case 'openMenu':
        await retry(() => find({ within: 'banner', role: 'link', name: /./ }));
        return find(menu).then(
          () => click(menu),
          () => undefined,
        );
      case 'click':
        return click(step.target);
      case 'fill':
        await click(step.target);
        await read(step.target, (field) => (field as HTMLInputElement).select());
        return page.keyboard.type(step.text);
      case 'select':
        // The list that a click opens is not part of the page, so input does not reach it.
        await retry(() => read(step.target, (list) => list.focus()));
        await page.keyboard.type(step.option);
        return expect(
          await read(step.target, (list) => list.querySelector(':checked')?.textContent),
        ).toBe(step.option);
      case 'followMail':
        return hydrated(page.goto(await site.mailedLink(step.to)));
      case 'see':
        return retry(() => find(step.target));
      case 'seeValue':
        return retry(async () => expect(await valueOf(step.target)).toBe(step.text));
      case 'seeAddress':
        return retry(async () =>
          expect(await page.evaluate(() => location.href)).toMatch(step.pattern),
        );
      case 'noteAmount':
        return retry(async () => {
          noted = amountIn(await read(step.target, (element) => element.innerText));
          expect(noted).toBeGreaterThan(0);
        });
      case 'seeAmount':
        return retry(async () => expect(amountIn(await valueOf(step.target))).toBe(noted));
    }
  };
}
