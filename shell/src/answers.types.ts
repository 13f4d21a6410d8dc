import type { Account } from './features/auth/read-user';
import type { Team } from './features/releases/teams/teams-api';

// The database tests hold every real answer to these.
declare module '@efie/supabase/types' {
  interface Answers {
    admin_release_teams: Team[];
    current_account: Account | null;
  }
}
