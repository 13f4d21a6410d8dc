/** What a hosted project's sessions begin with. */
export const sessionDefaults = `
  reset role;
  set search_path = public, extensions;
  set timezone = 'UTC';
`;
