import { refusal } from '../../api/failure';
import { ask } from '../../api/send';
import { useSite } from '../../api/use-site';
import { findDip } from '../../session/public-ip';
import { signIn } from '../../session/session';
import { landingPath } from './landing';

export interface Credentials {
  username: string;
  password: string;
  totp?: string;
}

/** Signs in, and resolves with the path to go to next. */
export function useLogin(): (credentials: Credentials) => Promise<string> {
  const sources = useSite()?.ipSources ?? [];
  return async ({ username, password, totp }) => {
    const reply = await ask('login', {
      userName: username,
      userPass: password,
      totp,
      whileSuspended: true,
      dip: await findDip(sources),
    });
    if (!('cookie' in reply)) throw refusal(reply);
    signIn(reply);
    return landingPath(reply.code === 'ACCESS_GRANTED');
  };
}
