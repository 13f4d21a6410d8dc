export type Role = 'user' | 'landlord' | 'admin';

export interface User {
  id: string;
  email: string;
  name: string;
  role: Role;
  avatarUrl: string | null;
  /** Whether they may release at least one app. */
  mayRelease?: boolean;
  /** The database could not be asked, so `role` is only the least that they may have. */
  isRoleUnknown?: boolean;
}

export type AuthState =
  | { status: 'loading'; user: null }
  | { status: 'signed-out'; user: null }
  | { status: 'signed-in'; user: User };

export const accessLevels = ['everyone', 'signed-out', 'signed-in', 'landlord', 'admin'] as const;

/** Who is shown a route, a menu entry or a widget. The database still guards the data. */
export type Access = (typeof accessLevels)[number];

export function mayEnter(auth: AuthState, access: Access = 'everyone'): boolean {
  switch (access) {
    case 'everyone':
      return true;
    case 'signed-out':
    case 'signed-in':
      return auth.status === access;
    case 'landlord':
    case 'admin':
      return auth.user?.role === access || auth.user?.role === 'admin';
  }
}
