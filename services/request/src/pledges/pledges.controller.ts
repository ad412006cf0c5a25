import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { HOUR } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { AnswerTokensService } from './answer-tokens.service.js';
import { OffersService } from './offers.service.js';
import { PledgesService } from './pledges.service.js';

/** The gateway limits a session's. Each change of mind is told to the family. */
const YESES_BY_TOKEN = { max: 60, period: HOUR };

@Controller()
export class PledgesController {
  constructor(
    private readonly pledges: PledgesService,
    private readonly offers: OffersService,
    private readonly tokens: AnswerTokensService,
    private readonly attemptLimiter: AttemptLimiter,
  ) {}

  @OnEvent('profile.changed')
  followContact({ data }: Event<'profile.changed'>): Promise<void> {
    return this.pledges.followContact(data.uid);
  }

  @Handles('issueAnswerTokens')
  async issueTokens({ input }: Incoming<'issueAnswerTokens'>): Answer<'issueAnswerTokens'> {
    return { tokens: await this.tokens.issue(input.alerts) };
  }

  @Handles('getOffer')
  async offer({ actor, input }: Incoming<'getOffer'>): Answer<'getOffer'> {
    return this.offers.of(await this.tokens.identify(actor, input), actor);
  }

  @Handles('getNeedByToken')
  async needByToken({ input }: Incoming<'getNeedByToken'>): Answer<'getNeedByToken'> {
    return this.offers.needOf((await this.tokens.identify(null, input)).rid);
  }

  @Handles('accept')
  async accept({ actor, input }: Incoming<'accept'>): Answer<'accept'> {
    const answerer = await this.tokens.identify(actor, input);
    if (answerer.onlyDeclines) throw new Problem(actor ? 'FORBIDDEN' : 'UNAUTHENTICATED');
    if (input.token) await this.attemptLimiter.spend([YESES_BY_TOKEN, 'accept', answerer.uid]);
    return this.pledges.accept(answerer, input);
  }

  @Handles('acceptAsNewcomer')
  acceptAsNewcomer(incoming: Incoming<'acceptAsNewcomer'>): Answer<'acceptAsNewcomer'> {
    return this.offers.acceptAsNewcomer(incoming);
  }

  @Handles('decline')
  async decline({ actor, input }: Incoming<'decline'>): Answer<'decline'> {
    return this.pledges.decline(await this.tokens.identify(actor, input));
  }

  @Handles('markNotCome')
  markNotCome({ actor, input }: Incoming<'markNotCome'>): Answer<'markNotCome'> {
    return this.pledges.markFailed({ actor, input }, 'notCome');
  }

  @Handles('markTurnedAway')
  markTurnedAway({ actor, input }: Incoming<'markTurnedAway'>): Answer<'markTurnedAway'> {
    return this.pledges.markFailed({ actor, input }, 'turnedAway');
  }
}
