import { api } from '../../api';

/** The tags show a user their own change at once, and even while Realtime cannot be reached. */
export const inboxApi = api.enhanceEndpoints({
  addTagTypes: ['Announcements', 'Conversations', 'Notifications'],
});
