import { Injectable } from '@nestjs/common';
import { Peers } from '@veersetu/platform/calls/peers';
import { Signer } from '@veersetu/platform/crypto/signer';
import { AppSettings } from '@veersetu/platform/settings/settings';

/** What a letter is written with: the other services' facts, and links back to the site. */
@Injectable()
export class Desk {
  constructor(
    readonly peers: Peers,
    private readonly signer: Signer,
    private readonly settings: AppSettings,
  ) {}

  url(path: `/${string}`): string {
    return this.settings.PUBLIC_URL + path;
  }

  /** Signed, so that saying no needs no password. */
  declineUrl(rid: string, uid: string): string {
    return this.url(`/DTD/${rid}?t=${this.signer.sign('decline', `${rid} ${uid}`)}`);
  }

  unsubscribeUrl(uid: string): string {
    return this.url(`/unsubscribe/${this.signer.sign('unsubscribe', uid)}`);
  }
}
