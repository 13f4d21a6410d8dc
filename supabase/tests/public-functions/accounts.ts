export const members = ['current_account'];
