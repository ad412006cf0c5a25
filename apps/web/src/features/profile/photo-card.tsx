import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refusal } from '../../api/failure';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import noPhoto from '../../art/no-photo.svg';
import { FileButton } from '../../forms/file-button';
import { shrinkPicture } from '../../forms/shrink-picture';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { UploadProgress } from '../../ui/loading';
import type { Profile } from './profile';

const PHOTO_SIDE = 800;

async function changePhoto(file: File | undefined): Promise<void> {
  // The server names what is wrong with a file that this browser cannot read.
  const veerImg = file && (await shrinkPicture(file, PHOTO_SIDE).catch(() => file));
  const reply = await send('updateProfile', veerImg ? { veerImg } : { removePhoto: true });
  if (reply.code !== 'SAVED') throw refusal(reply);
}

export function PhotoCard({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const change = useAction(changePhoto);
  return (
    <div className="card stack">
      <div className="media">
        <img
          className="avatar"
          src={profile.photo ?? noPhoto}
          alt={profile.photo ? t('photo.yours') : ''}
        />
        <div className="stack-sm">
          {profile.name && <h2>{profile.name}</h2>}
          <div className="cluster">
            <FileButton
              icon={Camera}
              label={t('photo.change')}
              accept="image/*"
              onFile={change.run}
            />
            {profile.photo && (
              <Button variant="quiet" size="small" onClick={() => change.run(undefined)}>
                {t('common:remove')}
              </Button>
            )}
          </div>
        </div>
      </div>
      {change.busy && <UploadProgress />}
      <FailureNotice failure={change.failure} />
    </div>
  );
}
