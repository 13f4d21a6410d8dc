/** What the user asked, what they were asked as a lister, and what was asked of every admin. */
export type Box = 'sent' | 'received' | 'support';

export interface ConversationSummary {
  id: number;
  box: Box;
  subject: string;
  otherName: string;
  /** As it was when the enquiry was sent. Its id is null once it is deleted. */
  listing: { id: number | null; title: string; location: string | null } | null;
  preview: string;
  lastMessageAt: string;
  isAwaitingReply: boolean;
  /** The other side has closed their account. */
  hasOtherLeft: boolean;
  isNew: boolean;
  isSample: boolean;
}

export interface Message {
  /** Null for the enquiry itself. */
  replyId: number | null;
  author: string;
  isOwnSide: boolean;
  isNew: boolean;
  text: string;
  sentAt: string;
}

export interface Conversation extends ConversationSummary {
  /** Given only to whoever is to answer. */
  senderEmail: string | null;
  senderPhone: string | null;
  isFromVisitor: boolean;
  state: 'open' | 'closed' | 'suspended';
  messageCount: number;
  /** The latest, oldest first. */
  messages: Message[];
}

export interface Announcement {
  id: number;
  title: string;
  message: string;
  publishedAt: string;
  isNew: boolean;
  isSample: boolean;
}

export type Unread = Record<'sent' | 'received' | 'announcements', number>;

/** What a form sends. The heading is a subject or a title, and is empty for a reply. */
export interface Writing {
  heading: string;
  message: string;
  requestKey: string;
}
