export interface OutgoingMail {
  /** One bare address. */
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** The same at every attempt, so that a mail program can drop a duplicate. */
  messageId?: string;
  unsubscribeUrl?: string;
}

export type SendMail = (mail: OutgoingMail) => Promise<void>;

/** A refusal of the recipient, which trying again would not change. */
export class UndeliverableError extends Error {}
