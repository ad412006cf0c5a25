import { join } from 'node:path';
import { LOOPBACK } from './ports.js';
import { findProgram } from '@veersetu/platform/programs/find-program';
import { type LocalStore, startStore } from './store.js';

const MAILS_KEPT = 20_000;

export interface LocalMailpit extends LocalStore {
  /** Where people, and tests, read the mail. */
  inboxUrl: string;
}

/** An SMTP server that delivers nothing and shows everything on a web page. */
export async function startMailpit(folder: string): Promise<LocalMailpit> {
  const store = await startStore(
    {
      name: 'Mailpit',
      ports: ['smtp', 'web'],
      program: findProgram('mailpit'),
      docker: { image: 'axllent/mailpit:v1.30', entrypoint: '/mailpit' },
      args: (place) => [
        ...['--database', join(place.folder, 'data/mail.db'), '--max', String(MAILS_KEPT)],
        ...['--smtp', `${place.host}:${place.ports.smtp}`],
        ...['--listen', `${place.host}:${place.ports.web}`],
        ...['--smtp-disable-rdns', '--disable-version-check'],
      ],
      async probe({ web }) {
        const { ok } = await fetch(`http://${LOOPBACK}:${web}/readyz`);
        if (!ok) throw new Error('Mailpit is not ready yet');
      },
      url: ({ smtp }) => `smtp://${LOOPBACK}:${smtp}`,
    },
    folder,
  );
  return { ...store, inboxUrl: `http://${LOOPBACK}:${store.ports.web}` };
}
