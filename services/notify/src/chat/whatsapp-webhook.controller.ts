import { createHmac } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming, type Result } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { ChannelProblemsService } from '../deliveries/channel-problems.service.js';
import { DeliveriesService } from '../deliveries/deliveries.service.js';
import { isSameSecret } from '../http/same-secret.js';
import { OptInsService } from '../whatsapp/opt-ins.service.js';
import { OPTED_OUT, WhatsAppFailure } from '../whatsapp/whatsapp.adapter.js';
import { WhatsAppSettings } from '../whatsapp/whatsapp.settings.js';
import { InboundService } from './inbound.service.js';
import { readBatch, type MessageStatus } from './webhook-batch.js';

@Controller()
export class WhatsAppWebhookController {
  constructor(
    private readonly inboundService: InboundService,
    private readonly deliveriesService: DeliveriesService,
    private readonly channelProblemsService: ChannelProblemsService,
    private readonly optInsService: OptInsService,
    private readonly settings: WhatsAppSettings,
  ) {}

  @Handles('verifyWhatsAppWebhook')
  verify({ input }: Incoming<'verifyWhatsAppWebhook'>): Result<'verifyWhatsAppWebhook'> {
    const token = this.settings.WHATSAPP_VERIFY_TOKEN;
    if (token && isSameSecret(input.token, token)) return {};
    throw new Problem('FORBIDDEN', { message: 'hub.verify_token is not WHATSAPP_VERIFY_TOKEN.' });
  }

  /** If one of our services is away the answer is 503, and Meta sends the batch again. */
  @Handles('receiveWhatsAppWebhook')
  async receive({ input }: Incoming<'receiveWhatsAppWebhook'>): Answer<'receiveWhatsAppWebhook'> {
    const body = Buffer.from(input.body, 'base64');
    const secret = this.settings.WHATSAPP_APP_SECRET;
    if (
      !secret ||
      !isSameSecret(
        input.signature,
        `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
      )
    ) {
      throw new Problem('FORBIDDEN', {
        message: 'The body is not signed with WHATSAPP_APP_SECRET.',
      });
    }
    const { messages, statuses } = readBatch(body, this.settings.WHATSAPP_PHONE_ID);
    for (const message of messages) await this.inboundService.receive(message, input.helpline);
    for (const status of statuses) await this.noteStatus(status);
    return {};
  }

  private async noteStatus({
    id,
    status,
    errors,
    recipient_user_id: userId,
  }: MessageStatus): Promise<void> {
    if (!['delivered', 'read', 'failed'].includes(status)) return;
    const failure = status === 'failed' ? new WhatsAppFailure(errors?.[0]?.code ?? 0) : undefined;
    const delivery = await this.deliveriesService.report(
      id,
      failure && {
        fault: failure.fault === 'rejected' ? 'rejected' : 'refused',
        message: failure.message,
      },
    );
    const uid = delivery?.refs.uid;
    if (!uid) return;
    if (userId) await this.optInsService.noteUserId(uid, userId);
    if (failure?.code === OPTED_OUT) await this.optInsService.optOut(uid);
    if (failure?.problem) await this.channelProblemsService.note('whatsapp', failure.problem);
  }
}
