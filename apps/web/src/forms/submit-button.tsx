import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { Button, type ButtonProps } from '../ui/button';
import { LoadingOverlay, UploadProgress } from '../ui/loading';

interface Props extends ButtonProps {
  /** Covers the screen with these words while the form is being sent. */
  overlay?: string;
}

/** Busy while its form is being sent, and shows how much of an upload has gone. */
export function SubmitButton({ overlay, ...button }: Props): ReactNode {
  const { isSubmitting } = useFormState();
  return (
    <>
      {isSubmitting && (overlay ? <LoadingOverlay label={overlay} /> : <UploadProgress />)}
      <Button type="submit" busy={isSubmitting} {...button} />
    </>
  );
}
