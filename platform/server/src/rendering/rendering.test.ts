import { serverFile } from '@efie/contract/core';
import { integrityOf, localReleases, publish } from '@efie/release';
import { sampleBuild } from '@efie/release/testing';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { renderingSite } from '../testing/rendering-site';
import { bootOf } from '../testing/test-site';
import { tryRendering } from './try-rendering';

let site;
beforeEach(async () => (site = await renderingSite()));
afterEach(() => site.stop());

const mainOf = (html) => /<main>(.*)<\/main>/s.exec(html)?.[1];

async function published(fields, files) {
  const build = sampleBuild(fields, files);
  await publish(site.store, build);
  return build.descriptor;
}

test('a page arrives with another app’s widget in it, and only the styles that it uses', async () => {
  const styles =
    '.used{color:red}.idle{color:blue}@media print{.used>b,.other{top:0}.idle{top:1px}}a:not(.idle){left:0}';
  await site.release(...site.page('return `<p class="big used">${props.address}</p>`', { styles }));
  const response = await site.get('/mortgage?amount=5');
  const html = await response.text();

  expect(html).toContain(
    '<main><p class="big used">/mortgage?amount=5</p></main><div data-reserved="240"><p>Widget 5</p></div>',
  );
  const inline = /<style>(.*?)<\/style>/s.exec(html)[1];
  expect(inline).toBe(
    '.used{color:red}@media print{.used>b,.other{top:0}}a:not(.idle){left:0}[data-reserved="240"]{min-height:240px}',
  );
  expect(response.headers.get('content-security-policy')).toContain(
    `style-src 'self' '${integrityOf(inline)}';`,
  );
  expect(bootOf(html).renderedModule).toBe('./page');
});

test('a personal page gets its layout only, and no cache keeps it', async () => {
  const response = await site.get('/receipt?token=secret');

  expect(mainOf(await response.text())).toBe('skeleton');
  expect(response.headers.get('cache-control')).toBe('private, no-cache');
});

test('a server bundle is never served or named', async () => {
  const release = await site.release(...site.page('return "Page"'));
  for (const suffix of ['', '.br', '.gz']) {
    expect(
      (await site.get(`/releases/mortgage/${release.release}/${serverFile}${suffix}`)).status,
    ).toBe(404);
  }
  expect((await site.html()) + (await site.html('/registry.json'))).not.toContain(serverFile);
});

test('a CDN may keep a page for half a minute, except while a canary runs', async () => {
  const { headers } = await site.get('/mortgage');
  expect([headers.get('cache-control'), headers.get('vary'), headers.get('set-cookie')]).toEqual([
    'public, max-age=0, s-maxage=30',
    'Cookie',
    null,
  ]);

  await site.releases.canary(await published(...site.page('return "Canary"')), 50);
  expect((await site.get('/mortgage')).headers.get('cache-control')).toBe('private, no-cache');
});

test('the markup is that of the releases which the page names, through every change', async () => {
  const named = (label) =>
    published(...site.page(`return '${label}'`).with(0, { ...site.page('')[0], release: label }));
  async function shown(cohort = 0) {
    const html = await site.html('/mortgage', { cookie: `efie-canary=${cohort}` });
    expect(bootOf(html).registry.remotes.find(({ app }) => app === 'mortgage').release).toBe(
      mainOf(html),
    );
    return mainOf(html);
  }

  await site.releases.promote(await named('first'));
  expect(await shown()).toBe('first');
  const second = await named('second');
  await Promise.all([shown(), site.releases.promote(second), shown(), shown()]);
  expect(await shown()).toBe('second');

  await site.releases.canary(await named('canary'), 50);
  expect(new Set([await shown(10), await shown(60)])).toEqual(new Set(['second', 'canary']));
  await site.releases.rollback('mortgage');
  await site.releases.rollback('mortgage');
  expect(await shown()).toBe('first');
  expect(site.logged).toEqual([]);
});

test('server code finds no setting, no file and no port', async () => {
  process.env.EFIE_TEST_SECRET = 'a-secret-setting';
  const file = join(site.folder.path, 'secret.txt');
  writeFileSync(file, 'a-secret-file');
  let connections = 0;
  const port = createServer((socket) => socket.destroy(void connections++));
  await once(port.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${port.address().port}`;

  const attempts = [
    'process.env.EFIE_TEST_SECRET',
    `require('node:fs').readFileSync(${JSON.stringify(file)})`,
    `props.constructor.constructor('return process')().env`,
  ];
  const later = [
    `import('node:fs').then((fs) => fs.readFileSync(${JSON.stringify(file)}))`,
    `import('node:process').then(({ env }) => Object.keys(env)[0].length)`,
    `fetch('file://${file}').then((answer) => answer.text())`,
    `fetch('http://${address}/')`,
    `import('cloudflare:sockets').then(({ connect }) => connect('${address}').opened)`,
  ];
  await site.release(
    ...site.page(`
      // Holds the widget's job back until every attempt has ended, and has it show how they did.
      const { json } = Request.prototype;
      Request.prototype.json = async function () {
        Request.prototype.json = json;
        const outcomes = await Promise.allSettled([${[...attempts, ...later].map((code) => `(async () => ${code})()`)}]);
        const message = await this.json();
        message.job.widget.props.price = outcomes.map(({ status }) => status);
        return message;
      };
      return 'Page';`),
  );
  const html = await site.html();
  port.close();
  delete process.env.EFIE_TEST_SECRET;

  expect(html).toContain(`<p>Widget ${Array(8).fill('rejected')}</p>`);
  expect(html).not.toContain('a-secret');
  expect(connections).toBe(0);
});

test('server code is told the address, the public settings and the releases, and nothing of the visitor', async () => {
  await site.release(...site.page('return JSON.stringify(props)'));
  const told = mainOf(
    await site.html('/mortgage', {
      cookie: 'efie-pictures=a-login',
      authorization: 'Bearer a-login',
    }),
  );

  expect(Object.keys(JSON.parse(told).boot).sort()).toEqual([
    'config',
    'firstData',
    'registry',
    'renderedModule',
  ]);
  expect(told).not.toMatch(/a-login|sb_secret/);
});

test('what a release keeps of one visit is gone at the next', async () => {
  const body =
    'seen.push(props.address); (globalThis.all ??= []).push(props.address); return [seen, all].join(" ")';
  await site.release(...site.page(body, { setUp: 'const seen = []' }));
  await site.html('/mortgage?of=first');

  expect(mainOf(await site.html('/mortgage?of=second'))).toBe(
    '/mortgage?of=second /mortgage?of=second',
  );
});

const faults = {
  throws: 'throw new TypeError("A fault")',
  loops: 'for (;;);',
  'fills the heap': 'for (const all = []; ; ) all.push(Array(1e5).fill(all.length))',
  'fills buffers': 'for (const all = []; ; ) all.push(new Uint8Array(5e7).fill(1))',
  'gives too much markup': 'return "x".repeat(3e6)',
  'has a style attribute': `return '<p style="color:red"></p>'`,
};

test.each(Object.entries(faults))(
  'a page that %s is left to the browser, each time',
  async (_name, body) => {
    const { release } = await site.release(...site.page(body));
    for (const response of [await site.get('/mortgage'), await site.get('/mortgage')]) {
      const html = await response.text();
      expect([response.status, mainOf(html), bootOf(html).renderedModule]).toEqual([
        200,
        'skeleton',
        undefined,
      ]);
      expect(html).toContain('Widget 5');
    }
    expect(site.logged[0]).toContain(`mortgage ${release} did not render ./page`);

    await site.releases.rollback('mortgage');
    expect(mainOf(await site.html())).toBe('Page');
  },
);

test.each(['throws', 'loops'])(
  'a widget that %s leaves its space, and the rest is sent',
  async (name) => {
    await site.release(...site.widget(faults[name]));
    for (const html of [await site.html(), await site.html()]) {
      expect(html).toContain('<main>Page</main><div data-reserved="240"></div>');
      expect(html).toContain('[data-reserved="240"]{min-height:240px}');
    }
  },
);

test('a bundle that cannot be parsed leaves every page to the browser, until it is rolled back', async () => {
  await site.release(...site.page('return ((('));
  const html = await site.html();
  expect(html).toContain('<div id="efie-root"></div>');
  expect(html).toContain('needs JavaScript');

  await site.releases.rollback('mortgage');
  expect(mainOf(await site.html())).toBe('Page');
});

test('a form that is sent before its script has come leaves its page as it is', async () => {
  const request = { method: 'POST', body: 'email=a', headers: { accept: 'text/html' } };
  expect((await site.send('/mortgage', request)).status).toBe(204);
  expect((await site.send('/mortgage', { method: 'POST' })).status).toBe(404);
});

describe('the gate', () => {
  const gated = () =>
    localReleases({
      store: site.store,
      actor: { kind: 'operator', name: 'A test' },
      appliedMigrations: () => Promise.resolve([]),
      tryRendering: tryRendering({ store: site.store, config: {}, ask: () => Promise.resolve() }),
    });

  test('refuses a page or a widget that cannot be rendered, and says why', async () => {
    await expect(gated().promote(await published(...site.page(faults.throws)))).rejects.toThrow(
      '[rendering] mortgage cannot be rendered on /mortgage: TypeError: A fault.',
    );
    await expect(gated().canary(await published(...site.widget(faults.loops)), 5)).rejects.toThrow(
      '[rendering] content cannot be rendered on /: no answer in 2000 ms.',
    );
    expect(await site.html()).toContain('<main>Page</main><div data-reserved="240"><p>Widget 5');
  });

  test('does not hold one app back for another’s fault, or delay a rollback', async () => {
    await site.release(...site.widget(faults.throws));
    expect((await gated().promote(await published(...site.page('return "New"')))).changed).toBe(
      true,
    );

    await site.release(...site.widget('return "Mended"'));
    expect((await gated().rollback('content')).changed).toBe(true);
  });
});
