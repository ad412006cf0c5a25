import { Controller } from '@nestjs/common';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { ContactsService } from './contacts.service.js';

@Controller()
export class ContactsController {
  constructor(private readonly contactsService: ContactsService) {}

  @Handles('provePhone')
  async provePhone(incoming: Incoming<'provePhone'>): Answer<'provePhone'> {
    await this.contactsService.provePhone(incoming);
    return {};
  }

  @Handles('removePhone')
  async removePhone(incoming: Incoming<'removePhone'>): Answer<'removePhone'> {
    await this.contactsService.removePhone(incoming);
    return {};
  }

  @Handles('addEmail')
  addEmail(incoming: Incoming<'addEmail'>): Answer<'addEmail'> {
    return this.contactsService.addEmail(incoming);
  }
}
