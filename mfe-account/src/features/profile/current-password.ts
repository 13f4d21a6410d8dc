import * as z from 'zod/mini';

export const currentPasswordField = z
  .string()
  .check(z.minLength(1, 'Current password is required'));

export const wrongPassword = { message: 'That is not your current password' };

export const isWrongPassword = (error?: { code?: string }) => error?.code === 'invalid_credentials';
