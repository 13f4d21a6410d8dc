export { moveSite } from './move-site';
export { toServer } from './to-server';
export { toSupabase } from './to-supabase';
