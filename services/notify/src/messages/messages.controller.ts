import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { MessagesService } from './messages.service.js';

@Controller()
export class MessagesController {
  constructor(
    private readonly messagesService: MessagesService,
    private readonly serviceClient: ServiceClient,
  ) {}

  @Handles('contactTeam')
  async contact({ input }: Incoming<'contactTeam'>): Answer<'contactTeam'> {
    const { fn, ln, pn: phone, ea: email = '', text = null } = input;
    await this.messagesService.receive(null, {
      name: `${fn} ${ln}`,
      phone,
      email,
      text,
      issue: null,
    });
    return { code: 'SUBMITTED' };
  }

  @Handles('reportIssue')
  async report({ actor: { uid }, input }: Incoming<'reportIssue'>): Answer<'reportIssue'> {
    const [{ userName, email }, { name, phone }] = await Promise.all([
      this.serviceClient.call('getAccount', { uid }),
      this.serviceClient.call('describeMember', { uid }),
    ]);
    const { fissue: category, org: organization, place: address, pin: pinCode } = input;
    await this.messagesService.receive(uid, {
      name: name ?? userName,
      email: email ?? '',
      phone,
      text: input.eissue,
      issue: { category, organization, address, pinCode, city: input.city, state: input.state },
    });
    return { code: 'SUBMITTED' };
  }

  @Handles('listMessages')
  list({ input }: Incoming<'listMessages'>): Answer<'listMessages'> {
    return this.messagesService.list(input);
  }

  @Handles('setMessageStatus')
  setStatus(incoming: Incoming<'setMessageStatus'>): Answer<'setMessageStatus'> {
    return this.messagesService.setStatus(incoming);
  }

  @Handles('describeMessage')
  describe({ input }: Incoming<'describeMessage'>): Answer<'describeMessage'> {
    return this.messagesService.get(input.id);
  }
}
