import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

let shown: { heading: Element | null; title: string; language: string } | undefined;

/** The screen's one h1. It names the tab, and takes the focus so that a new screen is read out. */
export function PageTitle({ children: title }: { children: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const { language } = i18n;
  const ref = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    const heading = ref.current;
    document.title = `${title} | ${t('product')}`;
    // Neither the first screen nor the same screen in another language is a new one.
    if (shown?.language === language && (shown.heading !== heading || shown.title !== title)) {
      window.scrollTo(0, 0);
      heading?.focus({ preventScroll: true });
    }
    shown = { heading, title, language };
  }, [title, language, t]);

  return (
    <h1 ref={ref} tabIndex={-1}>
      {title}
    </h1>
  );
}
