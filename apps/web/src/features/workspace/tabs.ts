import type { MyPartner } from '@veersetu/contracts/calls/staff';
import type { ResourceNamespaceMap } from 'i18next';
import { lazy, type ComponentType } from 'react';

export interface TabProps {
  partner: MyPartner;
}

interface Tab {
  name: keyof ResourceNamespaceMap['workspace']['tabs'];
  Panel: ComponentType<TabProps>;
  /** Without it, all staff have the tab. */
  shows?: (partner: MyPartner) => boolean;
}

const toOwners = ({ standing }: MyPartner): boolean => standing === 'owner';

const toCentres = ({ centreName }: MyPartner): boolean => centreName !== null;

/** The workspace's tabs, one a line. It opens on the first. */
// prettier-ignore
export const WORKSPACE_TABS: Tab[] = [
  { name: 'counter', Panel: lazy(() => import('../counter/counter-tab')), shows: toCentres },
  { name: 'centre', Panel: lazy(() => import('../counter/centre-tab')), shows: toCentres },
  { name: 'appeals', Panel: lazy(() => import('../counter/appeals-tab')), shows: toCentres },
  { name: 'stock', Panel: lazy(() => import('../stock/stock-tab')), shows: toCentres },
  { name: 'cases', Panel: lazy(() => import('../cases/cases-tab')) },
  { name: 'report', Panel: lazy(() => import('../report/report-tab')) },
  { name: 'contacts', Panel: lazy(() => import('../contacts/contacts-tab')) },
  { name: 'camps', Panel: lazy(() => import('./camps-tab')) },
  { name: 'staff', Panel: lazy(() => import('./staff-tab')) },
  { name: 'audit', Panel: lazy(() => import('./audit-tab')), shows: toOwners },
  { name: 'integration', Panel: lazy(() => import('../integration/integration-tab')), shows: toOwners },
];
