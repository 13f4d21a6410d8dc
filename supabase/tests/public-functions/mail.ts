export const visitors = ['mail_subscription', 'set_mail_subscription'];
