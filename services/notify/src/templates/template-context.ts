import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { Site } from '@veersetu/directories/site';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { Clock } from '@veersetu/platform/time/clock';
import { gathered } from '@veersetu/platform/work/gathered';
import type { Channel } from './channel.js';

/** What a template renders with: the other services' facts, and links back to the site. */
@Injectable()
export class TemplateContext {
  readonly account = gathered<string, Reply<'getAccount'>>(async (uids) => {
    // Only an account that is missing from the answer may end a delivery, so no failure passes for that.
    const accounts = await this.serviceClient
      .call('getAccounts', { uids: [...uids] })
      .catch((cause: unknown) => {
        throw new Problem('UNAVAILABLE', { cause });
      });
    return uids.map((uid) => {
      const account = accounts.find((it) => it.uid === uid);
      if (!account) return new Problem('NOT_FOUND');
      // The operator may have withdrawn a language since the member chose it.
      const isOffered = this.site.details.languages.includes(account.language);
      return isOffered ? account : { ...account, language: 'en' };
    });
  });

  /** A request's public side. The alerts of a wave ask for the same one. */
  readonly need = gathered<string, Need>((rids) => {
    const needs = new Map<string, Promise<Need | Error>>();
    return Promise.all(
      rids.map((rid) => {
        const need =
          needs.get(rid) ??
          this.serviceClient
            .call('getNeed', { rid })
            .catch((error: unknown) => Problem.from(error));
        needs.set(rid, need);
        return need;
      }),
    );
  });

  private readonly answerToken = gathered<{ rid: string; uid: string; channel: Channel }, string>(
    async (alerts) =>
      (await this.serviceClient.call('issueAnswerTokens', { alerts: [...alerts] })).tokens,
  );

  constructor(
    readonly serviceClient: ServiceClient,
    readonly clock: Clock,
    readonly site: Site,
    private readonly signer: Signer,
    private readonly settings: AppSettings,
  ) {}

  url(path: `/${string}`): string {
    return this.settings.PUBLIC_URL + path;
  }

  /** Opens one request for one donor without a session, so it goes only to a proved contact. */
  async answerUrl(rid: string, uid: string, channel: Channel): Promise<string> {
    const token = await this.answerToken({ rid, uid, channel });
    return this.url(channel === 'mail' ? `/ATD/${rid}?t=${token}` : `/ATD?t=${token}`);
  }

  /** For SMS. Carriers pass a link only if all that varies in it follows a registered part that ends in `?`. */
  shortUrl(path: `/${string}`): string {
    return this.url(`/go?p=${path.slice(1)}`);
  }

  /** Signed, so that saying no needs no password. */
  declineUrl(rid: string, uid: string): string {
    return this.url(`/DTD/${rid}?t=${this.signer.sign('decline', `${rid} ${uid}`)}`);
  }

  unsubscribeUrl(uid: string): string {
    return this.url(`/unsubscribe/${this.signer.sign('unsubscribe', uid)}`);
  }
}
