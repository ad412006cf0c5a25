import type { PublicCallName } from '@veersetu/contracts/calls';
import routes from 'virtual:call-routes';
import { store } from '../app/store';
import { sessionChanged } from '../session/session-slice';
import { forgetSession, storedSession } from '../session/session-storage';
import { exchange } from './exchange';
import { CallError } from './failure';
import { toHttp } from './to-http';
import { uploadMoved } from './upload-slice';

/** The one way out to the server. Only "your session is not valid" signs the member out. */
export async function perform(name: PublicCallName, input: object): Promise<unknown> {
  const [route, cookie] = [routes[name], storedSession()?.cookie];
  try {
    return await exchange(toHttp(route, input, cookie), route.seconds, (percent) =>
      store.dispatch(uploadMoved(percent)),
    );
  } catch (error) {
    const refused = error instanceof CallError && error.failure.code === 'UNAUTHENTICATED';
    // A late refusal of an old session must not end the one that has replaced it.
    if (refused && cookie && cookie === storedSession()?.cookie) {
      forgetSession();
      store.dispatch(sessionChanged({ endedBy: 'server' }));
    }
    throw error;
  }
}
