import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { failureOf } from '../api/failure';
import { useAction } from '../api/use-action';
import { useFailureText } from '../api/use-failure-text';
import { usePopup } from '../popups/use-popup';
import { Button, type ButtonProps } from './button';

/** A button that acts at once. A failure is a pop-up, because its row may be gone by then. */
export function ActionButton({
  act,
  ...button
}: ButtonProps & { act: () => Promise<unknown> }): ReactNode {
  const { t } = useTranslation();
  const [popup, describe] = [usePopup(), useFailureText()];
  const action = useAction(() =>
    act().catch((error: unknown) =>
      popup({ tone: 'danger', title: t('form.problem'), text: describe(failureOf(error)) }),
    ),
  );
  return (
    <Button
      variant="secondary"
      size="small"
      busy={action.busy}
      onClick={() => action.run()}
      {...button}
    />
  );
}
