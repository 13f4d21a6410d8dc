import type { PageData } from '@efie/contract';
import type { RecordPage } from '@efie/shared-ui';
import type { About } from './features/about/about-api';
import type { AgentToVerify } from './features/admin-agents/agents-api';
import type { Agent, Directory } from './features/agents/types';
import type { OwnText } from './shared/own-text';

// The database tests hold every real answer to these.
declare module '@efie/supabase/types' {
  interface Answers {
    about_page: PageData<About>;
    admin_agents: RecordPage<AgentToVerify>;
    agent_page: PageData<Agent | null>;
    agents_page: PageData<Directory>;
    cookies_page: PageData<OwnText | null>;
    faq_page: PageData<OwnText | null>;
    newsletter_audience: { readers: number };
    newsletter_subscription: { isSubscribed: boolean } | null;
    privacy_page: PageData<OwnText | null>;
    terms_page: PageData<OwnText | null>;
  }
}
