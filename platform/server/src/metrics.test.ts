import { testSite } from './testing/test-site';

const metricsToken = 'a-token-of-sixteen';
let site;
afterEach(() => site.folder.remove());

test('metrics open only to the token, and count requests while the database is down', async () => {
  site = await testSite({ metricsToken });
  const scrape = (token) => site.get('/metrics', token && { authorization: `Bearer ${token}` });
  await site.get('/releases/no/such/file.js');

  expect([(await scrape()).status, (await scrape('wrong')).status]).toEqual([401, 401]);
  const text = await (await scrape(metricsToken)).text();
  expect(text).toContain('efie_request_duration_seconds_count{part="releases",status="404"} 1');
  expect(text).toContain('efie_database_up 0');
});

test('without a token there are none', async () => {
  site = await testSite();
  expect((await site.get('/metrics')).status).toBe(404);
});
