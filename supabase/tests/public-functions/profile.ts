export const members = [
  'profile_settings',
  'update_profile',
  'become_lister',
  'set_mail_preference',
  'export_my_data',
  'account_deletion_preview',
  'delete_my_account',
];
