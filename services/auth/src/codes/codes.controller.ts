import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import { AccountsService } from '../accounts/accounts.service.js';
import { KnownPlacesService } from '../limits/known-places.service.js';
import { CODES } from '../limits/limits.js';
import { CodesService } from './codes.service.js';

@Controller()
export class CodesController {
  constructor(
    private readonly codesService: CodesService,
    private readonly accountsService: AccountsService,
    private readonly knownPlacesService: KnownPlacesService,
    private readonly attemptLimiter: AttemptLimiter,
  ) {}

  @Handles('requestSignInCode')
  async request({ input, origin }: Incoming<'requestSignInCode'>): Answer<'requestSignInCode'> {
    const member = await this.accountsService.findByEmail(input.email);
    const { id, kind } = await this.knownPlacesService.placeOf(member?._id, origin);
    const inbox = canonicalEmail(input.email);
    // A member's own browser has an allowance that nobody else can use up.
    const tallies: Tally[] = [
      [CODES.daily, 'code', inbox, id],
      [CODES.hourly, 'code', inbox, kind === 'knownDevice' ? id : 'elsewhere'],
    ];
    if (kind === 'unknown') tallies.push([CODES.strangers, 'code for strangers', inbox]);
    await this.attemptLimiter.spend(...tallies);
    await this.codesService.request(input);
    return {};
  }

  @Handles('issueSignInCode')
  issue({ input }: Incoming<'issueSignInCode'>): Answer<'issueSignInCode'> {
    return this.codesService.issue(input.codeId);
  }
}
