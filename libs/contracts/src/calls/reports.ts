import { CASE_OUTCOMES, DEFAULT_REPORT_DAYS } from '@veersetu/domain/cases/report';
import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const totals = z.object({
  requests: value.count,
  unitsAsked: value.count,
  unitsGiven: value.count,
});
const minutes = z.number().nullable().describe('The median');

const report = totals.extend({
  from: value.day,
  to: value.day,
  times: z.object({ minutesToFirstPledge: minutes, minutesToClose: minutes }),
  closingReasons: z.array(totals.extend({ reason: z.enum(CASE_OUTCOMES) })),
  groups: z.array(totals.extend({ bloodGroup: value.bloodGroup })),
  hospitals: z.array(totals.extend({ name: z.string(), city: z.string() })),
  period: z.enum(['day', 'month']),
  periods: z.array(totals.extend({ from: value.day })),
});
export type CaseReportView = z.output<typeof report>;

const dates = z.object({
  from: field.day.optional().describe(`By default the report covers ${DEFAULT_REPORT_DAYS} days`),
  to: field.day.optional().describe('Included. By default today'),
});
const ofPartner = {
  service: 'request',
  method: 'GET',
  access: 'memberOrKey',
  input: dates.extend({ partnerId: field.id }),
} as const;
const ofSite = { service: 'request', method: 'GET', access: 'admin', input: dates } as const;

export const reportCalls = {
  getReport: resourceCall({
    ...ofPartner,
    path: '/v4/partners/{partnerId}/report',
    summary: "Sum up an organization's cases that were filed on these days",
    output: report,
  }),
  exportReport: resourceCall({
    ...ofPartner,
    path: '/v4/partners/{partnerId}/report/csv',
    summary: "Fetch an organization's report as a CSV file",
    download: ['text/csv'],
  }),
  getSiteReport: resourceCall({
    ...ofSite,
    path: '/v4/admin/report',
    summary: 'Sum up all requests that were filed on these days',
    output: report,
  }),
  exportSiteReport: resourceCall({
    ...ofSite,
    path: '/v4/admin/report/csv',
    summary: "Fetch the whole site's report as a CSV file",
    download: ['text/csv'],
  }),
};
