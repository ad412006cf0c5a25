import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { CaseRowPresenter } from '../requests/case-row.presenter.js';
import { familyOf } from '../requests/patient-case.js';
import { RequestsService } from '../requests/requests.service.js';
import { CaseNotesService } from './case-notes.service.js';
import { CasesService } from './cases.service.js';
import { FamilyLinksService } from './family-links.service.js';
import { IntakeService } from './intake.service.js';

@Controller()
export class CasesController {
  constructor(
    private readonly casesService: CasesService,
    private readonly caseNotesService: CaseNotesService,
    private readonly familyLinksService: FamilyLinksService,
    private readonly intakeService: IntakeService,
    private readonly requestsService: RequestsService,
    private readonly caseRowPresenter: CaseRowPresenter,
  ) {}

  @Handles('listCases')
  list(incoming: Incoming<'listCases'>): Answer<'listCases'> {
    return this.casesService.list(incoming);
  }

  @Handles('getCaseFile')
  async read({ actor, input }: Incoming<'getCaseFile'>): Answer<'getCaseFile'> {
    const request = await this.casesService.getFor(actor, input);
    const [row] = await this.caseRowPresenter.rows([request]);
    return {
      ...found(row),
      notes: await this.caseNotesService.of(request),
      familyLink: await this.familyLinksService.urlOf(request),
    };
  }

  @Handles('updateCase')
  async update(incoming: Incoming<'updateCase'>): Answer<'updateCase'> {
    await this.casesService.update(incoming);
    return {};
  }

  @Handles('handOverShift')
  async handOverShift(incoming: Incoming<'handOverShift'>): Answer<'handOverShift'> {
    return { cases: await this.casesService.handOverShift(incoming) };
  }

  @Handles('makeFamilyLink')
  async makeLink({ actor, input }: Incoming<'makeFamilyLink'>): Answer<'makeFamilyLink'> {
    const request = await this.casesService.getFor(actor, input);
    return { familyLink: await this.familyLinksService.make(actor, request) };
  }

  @Handles('revokeFamilyLink')
  async revokeLink({ actor, input }: Incoming<'revokeFamilyLink'>): Answer<'revokeFamilyLink'> {
    await this.familyLinksService.revoke(actor, await this.casesService.getFor(actor, input));
    return {};
  }

  @Handles('getFamilyView')
  familyView({ input }: Incoming<'getFamilyView'>): Answer<'getFamilyView'> {
    return this.familyLinksService.view(input.token);
  }

  @Handles('handToHelpline')
  async handToHelpline(incoming: Incoming<'handToHelpline'>): Answer<'handToHelpline'> {
    await this.intakeService.handToHelpline(incoming);
    return {};
  }

  @Handles('takeBackRequest')
  async takeBack(incoming: Incoming<'takeBackRequest'>): Answer<'takeBackRequest'> {
    await this.intakeService.takeBack(incoming);
    return {};
  }

  @Handles('describeCase')
  async describe({ input }: Incoming<'describeCase'>): Answer<'describeCase'> {
    const request = await this.requestsService.get(input.rid);
    return {
      family: familyOf(request),
      partnerId: request.partnerId,
      owner: request.caseOwner ?? null,
    };
  }
}
