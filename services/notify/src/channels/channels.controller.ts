import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { PushDevicesService } from '../push/push-devices.service.js';
import { ChannelsService } from './channels.service.js';

@Controller()
export class ChannelsController {
  constructor(
    private readonly channelsService: ChannelsService,
    private readonly pushDevicesService: PushDevicesService,
  ) {}

  @Handles('getChannels')
  read({ actor }: Incoming<'getChannels'>): Answer<'getChannels'> {
    return this.channelsService.describe(actor.uid);
  }

  @Handles('updateChannels')
  update({ actor, input }: Incoming<'updateChannels'>): Answer<'updateChannels'> {
    return this.channelsService.update(actor.uid, input);
  }

  @Handles('addPushDevice')
  async add({ actor, input }: Incoming<'addPushDevice'>): Answer<'addPushDevice'> {
    await this.pushDevicesService.add(actor.uid, input);
    return this.channelsService.describe(actor.uid);
  }

  @Handles('removePushDevice')
  async remove({ actor, input }: Incoming<'removePushDevice'>): Answer<'removePushDevice'> {
    await this.pushDevicesService.remove(actor.uid, input.id);
    return this.channelsService.describe(actor.uid);
  }
}
