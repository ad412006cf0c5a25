import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { defineService } from '@veersetu/platform/boot/define-service';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { viewerModel } from './abuse/contact-view.schema.js';
import { ContactViews } from './abuse/contact-views.js';
import { FlagsController } from './abuse/flags.controller.js';
import { Holds } from './abuse/holds.js';
import { OldAbuseRecords } from './abuse/old-records.worker.js';
import { patientMarkModel } from './abuse/patient-mark.schema.js';
import { ReportsController } from './abuse/reports.controller.js';
import { Reports } from './abuse/reports.js';
import { reviewModel } from './abuse/review.schema.js';
import { ReviewsController } from './abuse/reviews.controller.js';
import { SamePatient } from './abuse/same-patient.js';
import { MemberRecordsController } from './console/member-records.controller.js';
import { RevocationsController } from './console/revocations.controller.js';
import { WatchController } from './console/watch.controller.js';
import { campAppealModel } from './camps/camp-appeal.schema.js';
import { CampInvitations } from './camps/camp-invitations.worker.js';
import { CampsController } from './camps/camps.controller.js';
import { Caring } from './circles/caring.js';
import { CircleRecords } from './circles/circle-records.js';
import { CircleViews } from './circles/circle-views.js';
import { circleModel } from './circles/circle.schema.js';
import { CirclesController } from './circles/circles.controller.js';
import { Circles } from './circles/circles.js';
import { CircleTimers } from './circles/circles.worker.js';
import { Memberships } from './circles/memberships.js';
import { Queues } from './circles/queues.js';
import { Turns } from './circles/turns.js';
import { Confirmations } from './donations/confirmations.js';
import { donationModel } from './donations/donation.schema.js';
import { DonationsController } from './donations/donations.controller.js';
import { Donations } from './donations/donations.js';
import { DonorChanges } from './donors/donor-changes.js';
import { DonorIndex } from './donors/donor-index.js';
import { DonorPages } from './donors/donor-pages.js';
import { donorModel } from './donors/donor.schema.js';
import { DonorsController } from './donors/donors.controller.js';
import { RestEnds } from './donors/rest-ends.worker.js';
import { Filings } from './integrators/filings.js';
import { IntegratorsController } from './integrators/integrators.controller.js';
import { TestPledges } from './integrators/test-pledges.js';
import { ConsentController } from './invitations/consent.controller.js';
import { DonorImports } from './invitations/donor-imports.js';
import { ImportsController } from './invitations/imports.controller.js';
import { InvitationMails } from './invitations/invitation-mails.worker.js';
import { donorImportModel, invitationModel } from './invitations/invitation.schema.js';
import { Invitations } from './invitations/invitations.js';
import { InvitationSettings } from './invitations/settings.js';
import { alertModel } from './matching/alert.schema.js';
import { AlertsController } from './matching/alerts.controller.js';
import { Alerts } from './matching/alerts.js';
import { Districts } from './matching/districts.js';
import { DonorSearch } from './matching/donor-search.js';
import { Listings } from './matching/listings.js';
import { Priors } from './matching/priors.js';
import { TrackRecords } from './matching/track-records.js';
import { Waves } from './matching/waves.worker.js';
import { PledgesController } from './pledges/pledges.controller.js';
import { Pledges } from './pledges/pledges.js';
import { ErasureController } from './privacy/erasure.controller.js';
import { ExportController } from './privacy/export.controller.js';
import { Retention } from './privacy/retention.worker.js';
import { RapidPassController } from './rapidpass/rapidpass.controller.js';
import { rapidPassModel } from './rapidpass/rapidpass.schema.js';
import { RapidPasses } from './rapidpass/rapidpasses.js';
import { Amendments } from './requests/amendments.js';
import { Forms } from './requests/forms.js';
import { Hospitals } from './requests/hospitals.js';
import { Oversight } from './requests/oversight.js';
import { RequestViews } from './requests/request-views.js';
import { requestModel } from './requests/request.schema.js';
import { requesterModel } from './requests/requester.schema.js';
import { RequestsController } from './requests/requests.controller.js';
import { Requests } from './requests/requests.js';
import { Rights } from './requests/rights.js';
import { Submissions } from './requests/submissions.js';
import { Timers } from './requests/timers.worker.js';

@Module({
  imports: [
    PlaceDirectoryModule,
    AttemptLimiterModule,
    KnownPartnersModule,
    MongooseModule.forFeature([
      requestModel,
      requesterModel,
      donorModel,
      ...[donorImportModel, invitationModel],
      alertModel,
      donationModel,
      rapidPassModel,
      campAppealModel,
      circleModel,
      ...[viewerModel, reviewModel, patientMarkModel],
    ]),
  ],
  controllers: [
    RequestsController,
    AlertsController,
    PledgesController,
    DonorsController,
    ...[WatchController, MemberRecordsController, RevocationsController],
    ...[ImportsController, ConsentController],
    DonationsController,
    RapidPassController,
    CampsController,
    CirclesController,
    IntegratorsController,
    ...[ReportsController, ReviewsController, FlagsController],
    ...[ErasureController, ExportController],
  ],
  providers: [
    ...[Requests, Submissions, Amendments, Forms, Hospitals, Rights, RequestViews, Timers],
    ...[DonorSearch, Alerts, Listings, TrackRecords, Priors, Districts, Waves],
    Pledges,
    Oversight,
    ...[DonorImports, Invitations, InvitationMails, InvitationSettings],
    ...[DonorIndex, DonorChanges, DonorPages, RestEnds],
    ...[Donations, Confirmations],
    RapidPasses,
    CampInvitations,
    ...[Filings, TestPledges],
    ...[ContactViews, Reports, Holds, SamePatient, OldAbuseRecords],
    ...[Circles, Turns, Queues, Caring, Memberships, CircleViews, CircleRecords, CircleTimers],
    Retention,
  ],
})
class RequestModule {}

export const requestApp = defineService({ name: 'request', modules: [RequestModule] });
