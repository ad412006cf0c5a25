import { isIPv6 } from 'node:net';
import { checkCanListen, LOOPBACK } from '@veersetu/supervisor/ports';
import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';

const DEFAULT_PORT = '3000';
const HIGHEST_PORT = 65_535;
const EVERY_INTERFACE = ['0.0.0.0', '::'];

export type PublicAddress = Record<'PORT' | 'HOST' | 'PUBLIC_URL', string>;

export const isThisMachine = (url: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? '');

/** The address at which a program on this machine reaches one that listens there. */
export function localUrl({ HOST, PORT }: Omit<PublicAddress, 'PUBLIC_URL'>): string {
  const host = EVERY_INTERFACE.includes(HOST) ? LOOPBACK : HOST;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}`;
}

export function readPublicAddress(env: Env): PublicAddress {
  const { PORT = DEFAULT_PORT, HOST = LOOPBACK, PUBLIC_URL = localUrl({ HOST, PORT }) } = env;
  if (!/^[1-9]\d*$/.test(PORT) || Number(PORT) > HIGHEST_PORT) {
    throw new StartupError(`PORT is "${PORT}". Set it to a number from 1 to ${HIGHEST_PORT}.`);
  }
  const url = URL.parse(PUBLIC_URL);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new StartupError(
      `PUBLIC_URL is "${PUBLIC_URL}". Set it to an address with no path, such as https://blood.example.org.`,
    );
  }
  if (!env.SMTP_URL && !isThisMachine(url.origin)) {
    throw new StartupError(
      `PUBLIC_URL is ${url.origin} but SMTP_URL is not set, so no donor would get an alert. ` +
        'Set SMTP_URL to your mail server, such as smtps://user:password@smtp.example.org.',
    );
  }
  return { PORT, HOST, PUBLIC_URL: url.origin };
}

export async function checkPortIsFree({ HOST, PORT }: PublicAddress): Promise<void> {
  try {
    await checkCanListen(Number(PORT), HOST);
  } catch (error) {
    const advice: Partial<Record<string, string>> = {
      EADDRINUSE: `Port ${PORT} is taken. Stop the program that has it, or set PORT to another.`,
      EACCES: `Port ${PORT} needs rights that this user lacks. Set PORT to 1024 or more.`,
    };
    throw new StartupError(
      advice[(error as NodeJS.ErrnoException).code ?? ''] ??
        `HOST is "${HOST}", which is not an address of this machine.`,
    );
  }
}
