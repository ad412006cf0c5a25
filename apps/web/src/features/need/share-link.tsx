import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';

interface Props {
  url: string;
  /** What WhatsApp is given. It holds the `url`. */
  message: string;
  /** Whose chat opens. Without it, WhatsApp asks. */
  phone?: string;
}

export const whatsAppUrl = (message: string, phone?: string): string =>
  `https://wa.me/${phone ? `91${phone}` : ''}?text=${encodeURIComponent(message)}`;

export function ShareLink({ url, message, phone }: Props): ReactNode {
  const { t } = useTranslation('need');
  const [refused, setRefused] = useState(false);
  return (
    <>
      <div className="actions actions-fill">
        <ButtonLink
          to={whatsAppUrl(message, phone)}
          target="_blank"
          rel="noreferrer"
          variant="positive"
          icon={Share2}
        >
          {t('share.whatsApp')}
        </ButtonLink>
        <CopyButton
          text={url}
          label={t('share.copy')}
          doneLabel={t('share.copied')}
          onRefused={() => setRefused(true)}
        />
      </div>
      {refused && (
        <input
          className="input"
          readOnly
          autoFocus
          aria-label={t('share.copy')}
          value={url}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
