import { Controller } from '@nestjs/common';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { AccountsService } from '../accounts/accounts.service.js';
import { LinksService } from './links.service.js';

@Controller()
export class LinksController {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly linksService: LinksService,
  ) {}

  @Handles('issueAccountToken')
  async issueToken({ input }: Incoming<'issueAccountToken'>): Answer<'issueAccountToken'> {
    const { email, pendingEmail } = await this.accountsService.get(input.uid);
    const sendTo = found(input.purpose === 'email' ? pendingEmail : email);
    return { sendTo, token: await this.linksService.issue({ ...input, sentTo: sendTo }) };
  }
}
