import { mailsTo, ownerQuery, signedUpUser } from '.';

test('a signed-up user is confirmed by mail and signed in', async () => {
  const { id, email, client } = await signedUpUser({ metadata: { full_name: 'Sample User' } });

  const { data } = await client.auth.getUser();
  expect(data.user).toMatchObject({ id, user_metadata: { full_name: 'Sample User' } });
  expect(await mailsTo(email)).toHaveLength(1);
  expect(await ownerQuery('select email from auth.users where id = $1', [id])).toEqual([{ email }]);
});

test('a failed owner query rejects with its SQLSTATE', async () => {
  await expect(ownerQuery('select 1 / 0')).rejects.toMatchObject({ code: '22012' });
});
