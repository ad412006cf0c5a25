export interface CallRoute {
  method: string;
  path: string;
  /** Where the session goes: in the Authorization header, in a field of the body, or nowhere. */
  credential?: 'bearer' | 'cookie' | 'userCookie';
}
