import type { RecordPage } from '@efie/shared-ui';
import type { AdminAction } from './features/admin-log/get-log';
import type { UnsentMail } from './features/admin-mail/mail-api';
import type { ManagedUser } from './features/admin-users/users-api';
import type { Membership } from './features/agency/agency-api';
import type { Lead } from './features/leads/leads-api';
import type {
  Announcement,
  Conversation,
  ConversationSummary,
  Unread,
} from './features/messages/types';
import type { Notification } from './features/notifications/notification-api';
import type { DeletionPreview } from './features/profile/deletion/deletion-api';
import type { DataExport } from './features/profile/export/export-data';
import type { Settings } from './features/profile/get-settings';
import type { OwnPhones } from './features/profile/phones/phones-api';
import type { MailSubscription } from './features/unsubscribe/mail-subscription';

// The database tests hold every real answer to these.
declare module '@efie/supabase/types' {
  interface Answers {
    account_deletion_preview: DeletionPreview;
    admin_log: RecordPage<AdminAction>;
    admin_mail: RecordPage<UnsentMail>;
    admin_users: RecordPage<ManagedUser>;
    export_my_data: DataExport;
    list_announcements: RecordPage<Announcement>;
    list_conversations: RecordPage<ConversationSummary>;
    list_leads: RecordPage<Lead>;
    list_notifications: RecordPage<Notification>;
    mail_subscription: MailSubscription | null;
    own_agency: Membership;
    own_phones: OwnPhones;
    profile_settings: Settings;
    read_conversation: Conversation | null;
    unread_messages: Unread;
  }
}
