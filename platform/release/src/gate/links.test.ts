import { described, routesAt } from '../testing/descriptors';
import { links } from './links';

const offering = (name, page = '/blog/rates') =>
  described('content', { links: { [name]: '/blog/:slug' }, ...routesAt(page) });
const using = (...usesLinks) => described('mortgage', { usesLinks });
const content = offering('content.article@1');
const mortgage = using('content.article@1');
const messages = (before, after) => links(before, after, {}).map(({ message }) => message);

test('a link that another app uses cannot give way to a new version', () => {
  expect(links([content, mortgage], [offering('content.article@2'), mortgage], {})).toEqual([
    {
      rule: 'links',
      app: 'mortgage',
      message: 'mortgage links to content.article@1, which content would no longer offer.',
    },
  ]);
});

test('a link that nobody uses can go', () => {
  expect(messages([content, using()], [described('content'), using()])).toEqual([]);
});

test('a link cannot outlive its page', () => {
  expect(messages([content, mortgage], [offering('content.article@1', '/faq'), mortgage])).toEqual([
    'mortgage links to content.article@1, but no page would be left at /blog/:slug.',
  ]);
});

test('a release cannot start to use a link that the live owner does not offer', () => {
  expect(messages([content, mortgage], [content, using('content.article@2')])).toEqual([
    'mortgage links to content.article@2, which content does not offer.',
  ]);
});

test('a link to an app that is off blocks nothing', () => {
  expect(messages([using()], [mortgage])).toEqual([]);
});

test("a link that is dead already blocks neither its user's release nor its owner's return", () => {
  const without = described('content');

  expect(messages([without, mortgage], [without, using('content.article@1')])).toEqual([]);
  expect(messages([mortgage], [without, mortgage])).toEqual([]);
});
