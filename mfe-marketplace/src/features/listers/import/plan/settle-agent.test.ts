import { settleAgent } from './settle-agent';

const agents = ['Ama Owner', 'Kofi Mensah', 'Kofi Boateng'].map((name, index) => ({
  id: String(index),
  name,
  email: `agent${index}@example.com`,
}));

test.each([
  ['AGENT2@example.com', 'Kofi Boateng', []],
  ['mensah kofi', 'Kofi Mensah', []],
  ['Boateng', 'Kofi Boateng', []],
  ['Kofi', 'Ama Owner', [expect.stringContaining('fits more than one agent')]],
  ['Yaw', 'Ama Owner', [expect.stringContaining('is not in your agency')]],
])('a row whose agent is "%s" goes to %s', (agent, name, warnings) => {
  const given = [];
  const report = { warn: (_field, message) => given.push(message) };
  expect(settleAgent({ agent }, undefined, agents, report)).toMatchObject({ name });
  expect(given).toEqual(warnings);
});
