import { PHOTO_FOLDER } from '@veersetu/contracts/placeholders';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import noPhoto from '../art/no-photo.svg';
import { Facts, type Fact } from './facts';
import styles from './identity-card.module.css';

interface Props {
  /** What has been verified. */
  seal: string;
  photo: string;
  facts: Fact[];
}

/** The public card that a QR code leads to. */
export function IdentityCard({ seal, photo, facts }: Props): ReactNode {
  return (
    <div className={styles.card}>
      <p>
        <BadgeCheck />
        {seal}
      </p>
      <img className="avatar" src={photo === PHOTO_FOLDER ? noPhoto : photo} alt="" />
      <Facts items={facts} />
    </div>
  );
}
