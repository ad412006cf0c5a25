import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

let firstScreen = true;

/** The screen's one h1. It names the tab, and takes the focus so that a new screen is read out. */
export function PageTitle({ children }: { children: string }): ReactNode {
  const { t } = useTranslation();
  const ref = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = `${children} | ${t('product')}`;
  }, [children, t]);

  useEffect(() => {
    if (!firstScreen) {
      window.scrollTo(0, 0);
      ref.current?.focus({ preventScroll: true });
    }
    firstScreen = false;
  }, []);

  return (
    <h1 ref={ref} tabIndex={-1}>
      {children}
    </h1>
  );
}
