export const consolePath = '/admin/releases';
