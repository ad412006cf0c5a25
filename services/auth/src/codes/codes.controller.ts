import { Controller } from '@nestjs/common';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { contactIn } from '../accounts/contact.js';
import { CodesService } from './codes.service.js';

@Controller()
export class CodesController {
  constructor(private readonly codesService: CodesService) {}

  @Handles('requestSignInCode')
  async request({ input, origin }: Incoming<'requestSignInCode'>): Answer<'requestSignInCode'> {
    await this.codesService.request(contactIn(input), input.language, origin);
    return {};
  }

  @Handles('issueSignInCode')
  issue({ input }: Incoming<'issueSignInCode'>): Answer<'issueSignInCode'> {
    return this.codesService.issue(input.codeId);
  }
}
