import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { MemberDataModule } from '@veersetu/platform/privacy/member-data.module';
import { DonationsModule } from '../donations/donations.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { InvitationsModule } from '../invitations/invitations.module.js';
import { ContactImportsService } from './contact-imports.service.js';
import { contactModel, doNotCallModel } from './contact.schema.js';
import { ContactsController } from './contacts.controller.js';
import { ContactsMemberData } from './contacts.member-data.js';
import { ContactsRepository } from './contacts.repository.js';
import { JoinersController } from './joiners.controller.js';

/** The donors whom an organization knows, and who have no account here or need none. */
@Module({
  imports: [
    DonorsModule,
    DonationsModule,
    InvitationsModule,
    KnownPartnersModule,
    MemberDataModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([contactModel, doNotCallModel]),
  ],
  controllers: [ContactsController, JoinersController],
  providers: [ContactsRepository, ContactImportsService, ContactsMemberData],
  exports: [ContactsRepository],
})
export class ContactsModule {}
