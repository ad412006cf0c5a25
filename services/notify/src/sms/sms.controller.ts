import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { DeliveriesService } from '../deliveries/deliveries.service.js';
import { isSameSecret } from '../http/same-secret.js';
import { SmsSettings } from './sms.settings.js';
import { SmsWorker } from './sms.worker.js';

const DELIVERED = '1';

const FAILURES = new Map([
  ['2', 'The SMS could not be delivered.'],
  ['9', 'The number is on the do-not-disturb list.'],
  ...['16', '17', '25'].map((status) => [status, 'The carrier rejected the SMS.'] as const),
]);

@Controller()
export class SmsController {
  constructor(
    private readonly deliveriesService: DeliveriesService,
    private readonly smsWorker: SmsWorker,
    private readonly settings: SmsSettings,
  ) {}

  @Handles('getSignInOptions')
  async signInOptions(): Answer<'getSignInOptions'> {
    return { sms: await this.smsWorker.canSendCode() };
  }

  @Handles('reportSms')
  async report({
    input: { secret = '', requestId, status },
  }: Incoming<'reportSms'>): Answer<'reportSms'> {
    const { SMS_REPORT_SECRET } = this.settings;
    if (!SMS_REPORT_SECRET || !isSameSecret(secret, SMS_REPORT_SECRET)) {
      throw new Problem('FORBIDDEN', { message: 'X-Report-Secret is not SMS_REPORT_SECRET.' });
    }
    const message = FAILURES.get(status);
    if (message) await this.deliveriesService.report(requestId, { fault: 'rejected', message });
    else if (status === DELIVERED) await this.deliveriesService.report(requestId);
    return {};
  }
}
