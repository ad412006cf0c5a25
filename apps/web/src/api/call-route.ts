export interface CallRoute {
  method: string;
  path: string;
  /** The call's time limit on the server. */
  seconds: number;
  /** Where the session goes: in the Authorization header, in a field of the body, or nowhere. */
  credential?: 'bearer' | 'cookie' | 'userCookie';
}
