import { serverFile, type Descriptor } from '@efie/contract/core';
import { createRenderer, type Renderer } from '../rendering/renderer';
import { storedCode } from '../rendering/stored-code';
import { testSite } from './test-site';

/** As a shell does: a layout, the page in it, and a place for content's widget. */
const shellCode = `
const call = encodeURIComponent(JSON.stringify({ id: 'w', app: 'content', module: './widget', props: { price: 5 } }));
module.exports = {
  shared: {},
  render({ address, boot, widget }, load) {
    if (widget) return load(widget.app, widget.module)(widget.props);
    const page = boot.renderedModule ? load('mortgage', boot.renderedModule)({ address, boot }) : 'skeleton';
    return '<main>' + page + '</main><div data-reserved="240"><!--widget ' + call + '--></div>';
  },
};`;

/** A server bundle whose one module is a function with this body. */
const bundle = (module: string, body: string, setUp = '') =>
  `${setUp}; module.exports = { '${module}': () => ({ default(props) { ${body} } }) };`;

/** A site with a real renderer, whose apps' server code each test writes for itself. */
export async function renderingSite(options: Parameters<typeof testSite>[0] = {}) {
  const renderer: Renderer = createRenderer((release) => storedCode(site.store)(release));
  const site = await testSite({ ...options, renderer });
  let count = 0;

  function remote(fields: Partial<Descriptor>, code: string, styles = '') {
    const descriptor = { release: `r${++count}`, ...fields };
    return [descriptor, { 'entry.js': '', 'styles.css': styles, [serverFile]: code }] as const;
  }
  const page = (body: string, { setUp = '', styles = '' } = {}) =>
    remote(
      {
        routes: [
          { path: '/mortgage', title: 'Mortgage', module: './page' },
          { path: '/receipt', title: 'Receipt', module: './page', sitemap: false },
        ],
        modules: { './page': ['styles.css'] },
      },
      bundle('./page', body, setUp),
      styles,
    );
  const widget = (body: string) =>
    remote(
      {
        app: 'content',
        widgets: [
          {
            slot: 'footer.section@1',
            id: 'w',
            label: 'W',
            module: './widget',
            order: 1,
            reservedHeight: 240,
          },
        ],
        modules: { './widget': [] },
      },
      bundle('./widget', body),
    );

  await site.release(...remote({ app: 'shell', slots: ['footer.section@1'] }, shellCode));
  await site.release(...widget('return `<p>Widget ${props.price}</p>`'));
  await site.release(...page('return "Page"'));

  return {
    ...site,
    page,
    widget,
    html: async (path = '/mortgage', headers?: Record<string, string>) =>
      (await site.get(path, headers)).text(),
    stop: () => renderer.stop().then(site.folder.remove),
  };
}
