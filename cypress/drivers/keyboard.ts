import { expect, type Locator, type Page } from '@playwright/test';

const mostPresses = 250;

/** Runs in the page: the key that brings focus nearer to a control, or nothing once it is there. */
function nextKey(control: Element): string | undefined {
  const focused = document.activeElement ?? document.body;
  if (focused === control) return undefined;
  if (!control.isConnected) return 'gone';

  // A group of radios, or a calendar, is one stop for Tab, and the arrows move within it.
  const group = control.closest('[role=grid], [role=tablist], [role=radiogroup]');
  const name = control.matches('[type=radio]') && control.getAttribute('name');
  const isInGroup = name ? focused.getAttribute('name') === name : group?.contains(focused);
  const isBefore = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
  if (isInGroup) return isBefore ? 'ArrowLeft' : 'ArrowRight';
  return isBefore ? 'Shift+Tab' : 'Tab';
}

/** Runs in the page: whether the control, or a box close around it, draws a ring. */
function showsFocus(control: Element): boolean {
  const boxes = [control, control.nextElementSibling, control.closest('label, article')];
  return [...boxes, control.parentElement, control.parentElement?.parentElement].some((box) =>
    [null, '::after'].some((part) => box && getComputedStyle(box, part).outlineStyle !== 'none'),
  );
}

/** What the journeys do with a pointer, by keys alone. No script moves the focus. */
export function keyboardHands({ keyboard }: Page) {
  async function reach(control: Locator) {
    await expect(control).toBeVisible();
    await expect(control).toBeEnabled();
    // Finding by role is slow, so that is done again only when the page has redrawn the control.
    let element = await control.elementHandle();
    for (let presses = 0; presses < mostPresses; presses += 1) {
      const key = await element?.evaluate(nextKey);
      if (!key) return expect(await control.evaluate(showsFocus), 'a focus ring').toBe(true);
      if (key === 'gone') element = await control.elementHandle();
      else await keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${String(control)}.`);
  }

  return {
    async click(target: Locator) {
      // A card is opened by the link in its heading.
      const [tag, type] = await target.evaluate((each) => [
        each.tagName,
        each.getAttribute('type'),
      ]);
      await reach(tag === 'ARTICLE' ? target.getByRole('heading').getByRole('link') : target);
      await keyboard.press(type === 'checkbox' || type === 'radio' ? 'Space' : 'Enter');
    },

    async fill(field: Locator, text: string) {
      await reach(field);
      await keyboard.press('ControlOrMeta+a');
      await keyboard.insertText(text);
    },

    async select(list: Locator, option: string) {
      await reach(list);
      await keyboard.type(option);
      await expect(list.locator('option:checked')).toHaveText(option);
    },
  };
}
