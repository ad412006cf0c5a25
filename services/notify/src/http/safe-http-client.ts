import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Reason } from '@veersetu/contracts/reasons';
import { SECOND } from '@veersetu/domain/time/durations';
import ipaddr from 'ipaddr.js';
import { Agent, request } from 'undici';

const TIMEOUT = 10 * SECOND;

@Injectable()
export class DnsResolver {
  resolve(hostname: string): Promise<LookupAddress[]> {
    return lookup(hostname, { all: true });
  }
}

/** Not private, loopback, link-local or otherwise special, even when written as IPv6. */
export const isPublicAddress = (address: string): boolean =>
  ipaddr.process(address).range() === 'unicast';

class PrivateHost extends Error {
  constructor() {
    super('The host is on a private network.');
  }
}

/** Calls URLs that members give us, without letting them aim us at our own network. */
export abstract class SafeHttpClient implements OnModuleDestroy {
  private readonly agent: Agent;

  constructor(
    private readonly dnsResolver: DnsResolver,
    /** This also allows plain HTTP. */
    private readonly allowsPrivate: boolean,
  ) {
    // The check is the connection's own lookup, so a name cannot change its answer in between.
    const checkedLookup: LookupFunction = (hostname, _options, answer) => {
      this.allowedAddresses(hostname).then(
        (addresses) => answer(null, addresses),
        (error: unknown) => answer(error as Error, []),
      );
    };
    this.agent = new Agent({ connect: { lookup: checkedLookup, autoSelectFamily: true } });
  }

  /** Why this URL cannot be used, if there is a reason. It makes no connection. */
  async faultOf(address: string): Promise<Reason | undefined> {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      return 'webAddress';
    try {
      await this.allowedAddresses(url.hostname);
    } catch (error) {
      return error instanceof PrivateHost ? 'privateHost' : 'unknownHost';
    }
    const isSecure = url.protocol === 'https:' || this.allowsPrivate;
    return isSecure ? undefined : 'webAddress';
  }

  /** Answers the status. Redirects are not followed. */
  async post(
    address: string,
    headers: Record<string, string>,
    body: string | Buffer,
  ): Promise<number> {
    // A connection to a literal address makes no lookup.
    await this.allowedAddresses(new URL(address).hostname);
    const signal = AbortSignal.timeout(TIMEOUT);
    const reply = await request(address, {
      method: 'POST',
      headers,
      body,
      signal,
      dispatcher: this.agent,
    });
    await reply.body.dump();
    return reply.statusCode;
  }

  onModuleDestroy(): Promise<void> {
    return this.agent.close();
  }

  private async allowedAddresses(hostname: string): Promise<LookupAddress[]> {
    const address = hostname.replace(/^\[|\]$/g, '');
    const family = isIP(address);
    const addresses = family ? [{ address, family }] : await this.dnsResolver.resolve(hostname);
    const arePublic = addresses.every((it) => isPublicAddress(it.address));
    if (!arePublic && !this.allowsPrivate) throw new PrivateHost();
    return addresses;
  }
}
