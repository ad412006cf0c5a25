import type { RouteMatch } from 'react-router-dom';
import { readAhead } from '../api/reads';
import { alertLinkOf } from '../features/pledge/alert-link';
import { storedSession } from '../session/session-storage';
import { PATHS } from './paths';

/** When the app opens on a need, the gateway's HTML stays until the screen's own answer is here. */
export async function readFirst({ route: { path }, params }: RouteMatch): Promise<void> {
  if (path === PATHS.need) await readAhead('getNeed', { rid: params.rid ?? '' });
  if (path === PATHS.accept || path === PATHS.acceptByQuery) {
    const link = alertLinkOf(params, new URLSearchParams(window.location.search));
    if (link.token || storedSession()) await readAhead('getOffer', link);
  }
}
