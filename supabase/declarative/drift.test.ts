import { diff } from '../testing/run-diff';

test('the migrations and the schema files build the same catalogue', async () => {
  expect(await diff()).toEqual({
    failed: false,
    output: 'The migrations build what the schema files declare.\n',
  });
});
