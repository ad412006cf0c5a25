import { refusal } from '../../api/failure';
import { ask } from '../../api/send';
import { useSite } from '../../api/use-site';
import { findDip } from '../../session/public-ip';
import { signIn } from '../../session/session';
import { landingPath } from './landing';

export interface Credentials {
  userName: string;
  userPass: string;
  totp?: string;
}

/** Signs in, and resolves with the path to go to next. */
export function useLogin(): (credentials: Credentials) => Promise<string> {
  const sources = useSite()?.ipSources ?? [];
  return async (credentials) => {
    const reply = await ask('login', { ...credentials, dip: await findDip(sources) });
    if (!('cookie' in reply)) throw refusal(reply);
    signIn(reply);
    return landingPath(reply.code === 'ACCESS_GRANTED');
  };
}
