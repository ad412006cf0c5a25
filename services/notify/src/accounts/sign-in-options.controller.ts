import { Controller } from '@nestjs/common';
import { Handles, type Result } from '@veersetu/platform/calls/handles';

@Controller()
export class SignInOptionsController {
  /** The SMS channel carries alerts alone. */
  @Handles('getSignInOptions')
  read(): Result<'getSignInOptions'> {
    return { sms: false };
  }
}
