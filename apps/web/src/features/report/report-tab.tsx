import type { ReactNode } from 'react';
import type { TabProps } from '../workspace/tabs';
import { Report } from './report';

export default function ReportTab({ partner }: TabProps): ReactNode {
  return <Report partnerId={partner.partnerId} />;
}
