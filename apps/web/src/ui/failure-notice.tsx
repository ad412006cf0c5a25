import type { ReactNode } from 'react';
import type { Failure } from '../api/failure';
import { useFailureText } from '../api/use-failure-text';
import { Notice } from './notice';

export function FailureNotice({ failure }: { failure: Failure | undefined }): ReactNode {
  const describe = useFailureText();
  return (
    failure && (
      <Notice tone="danger" announce>
        {describe(failure)}
      </Notice>
    )
  );
}
