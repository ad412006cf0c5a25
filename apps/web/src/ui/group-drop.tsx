import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupSign } from '../i18n/format';
import { classes } from './classes';

interface Props {
  group: string;
  large?: boolean;
  muted?: boolean;
}

/** A blood group, written in a drop. */
export function GroupDrop({ group, large, muted }: Props): ReactNode {
  const { t } = useTranslation();
  const sign = groupSign(group);
  return (
    <svg
      className={classes('group-drop', large && 'group-drop-large', muted && 'group-drop-muted')}
      viewBox="0 0 40 48"
      role="img"
      aria-label={`${t('fields.bloodGroup')} ${sign}`}
    >
      <path d="M20 1C14 9 2 19.5 2 29.5a18 17.5 0 0 0 36 0C38 19.5 26 9 20 1z" />
      <text x="20" y="35" textAnchor="middle" fontSize={sign.length > 2 ? 15 : 18}>
        {sign}
      </text>
    </svg>
  );
}
