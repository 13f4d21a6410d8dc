import { journeys } from '.';
import { playwrightDriver } from '../drivers/playwright';
import { test, uniqueEmail } from '../support';

const describeStep = (step) =>
  JSON.stringify(step, (_key, value) => (value instanceof RegExp ? String(value) : value));

for (const { name, steps } of journeys) {
  test(name, async ({ page, site, hasTouch }, { project }) => {
    const perform = playwrightDriver(page, site, hasTouch ? 'pointer' : 'keyboard');
    for (const step of steps({ email: uniqueEmail(), screen: project.name }))
      await test.step(describeStep(step), () => perform(step));
  });
}
