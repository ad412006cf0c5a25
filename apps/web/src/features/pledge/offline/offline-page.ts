import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import { formatPhone } from '@veersetu/domain/input/phone';
import { LAPSES_AFTER_ARRIVAL } from '@veersetu/domain/requests/limits';
import { after } from '@veersetu/domain/time/durations';
import { formatDatedTime } from '../../../i18n/format';
import { i18n } from '../../../i18n/i18n';
import { storedSession } from '../../../session/session-storage';
import { telOf } from '../../../ui/helpline';
import workerUrl from '../../channels/service-worker?worker&url';
import { keepPage } from './kept-page';
import styles from './offline-page.css?inline';

/** Times have their dates, since "today" may be read tomorrow. */
function pageOf(pledge: MyPledge, helpline: string | undefined): string {
  const t = i18n.getFixedT(null, ['pledge', 'common']);
  const { h: hospital, c: city, ap: pincode, name, ward, cn } = pledge.details;
  const phone = pledge.shelf ? pledge.centre?.phone : cn;
  const page = document.implementation.createHTMLDocument(`${hospital} | ${t('common:product')}`);
  const element = (tag: string, properties: object): HTMLElement =>
    Object.assign(page.createElement(tag), properties);
  const main = element('main', {});
  const add = (tag: string, textContent: string, href?: string): void =>
    main.append(element(tag, { textContent, href }));

  add('p', t('card.arriveBy', { time: formatDatedTime(pledge.arriveBy) }));
  add('h1', hospital);
  add('p', `${city} ${pincode}`);
  if (!pledge.shelf) add('p', `${t('card.patient')}: ${[name, ward].filter(Boolean).join(', ')}`);
  if (phone) add('a', t('common:call', { phone: formatPhone(phone) }), `tel:+91${phone}`);
  if (pledge.unconfirmed) add('aside', t('again.unconfirmed'));
  else if (pledge.late) add('aside', t('again.late'));
  else if (pledge.standby) add('aside', t('card.standby'));
  add('aside', t('offlinePledge', { time: formatDatedTime(new Date()) }));
  if (helpline) add('a', `${t('common:helpline')} ${helpline}`, telOf(helpline));
  add('a', t('common:tryAgain'), '/');

  page.documentElement.lang = i18n.language;
  page.head.append(element('meta', { name: 'viewport', content: 'width=device-width' }));
  // Without one, the browser asks for /favicon.ico.
  page.head.append(element('link', { rel: 'icon', href: 'data:,' }));
  page.body.append(main);
  // As text, because the app's own Content-Security-Policy would refuse a style element here.
  return `<!doctype html>${page.documentElement.outerHTML.replace('</head>', `<style>${styles}</style></head>`)}`;
}

/** Writes the page that the service worker shows when the network fails. */
export async function keepOffline(
  pledge: MyPledge,
  helpline: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  await Promise.all([navigator.serviceWorker.register(workerUrl), i18n.loadNamespaces('pledge')]);
  if (signal.aborted || !storedSession()) return;
  const lapse = after(new Date(pledge.arriveBy), LAPSES_AFTER_ARRIVAL);
  await keepPage(pageOf(pledge, helpline), pledge.rid, lapse);
}
