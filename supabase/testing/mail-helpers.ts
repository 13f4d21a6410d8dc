type Query = <Row>(sql: string, parameters?: unknown[]) => Promise<Row[]>;

interface QueuedMail {
  subject: string;
  body: string;
  link: string | null;
  topic: string | null;
  unsubscribe_link: string | null;
}

interface Notification {
  type: string;
  message: string;
  link: string | null;
  metadata: Record<string, unknown>;
}

/** No worker runs beside a test backend, so mail stays queued and a job runs only when asked. */
export const mailHelpers = (query: Query) => ({
  /** Oldest first. */
  queuedMailsTo: (address: string) =>
    query<QueuedMail>(
      `select subject, body, link, topic, unsubscribe_link
       from private.outbox
       where address = lower($1)
       order by id`,
      [address],
    ),

  /** Oldest first. */
  notificationsOf: (userId: string) =>
    query<Notification>(
      'select type, message, link, metadata from public.notifications where user_id = $1 order by id',
      [userId],
    ),

  /** Takes the name as `private.scheduled_jobs` has it, and fails if it is not there. */
  runJob: async (name: string) => {
    const jobs = await query('select from private.scheduled_jobs where function_name = $1', [name]);
    if (jobs.length === 0) throw new Error(`${name} is not a scheduled job.`);
    await query(`select ${name.includes('.') ? name : `private.${name}`}()`);
  },
});
