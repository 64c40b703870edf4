import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import { FACE_STYLES } from '../../engine/pictures/faces';
import { Avatar } from '../ui/Avatar';
import { ButtonLink } from '../ui/Button';
import { ActionForm } from '../ui/forms/ActionForm';
import { OneTap } from '../ui/forms/OneTap';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import styles from './pictures.module.css';
import { PictureUpload } from './PictureUpload';

export interface OwnAvatar {
  player: { playerId: string; name: string };
  /** The name of the chosen face, if there is one. */
  face: string | null;
  uploaded: boolean;
  /** Which of the sets of faces to offer, from 1. */
  set: number;
}

const OF_EACH_STYLE = 6;

export function AvatarSettings({ player, face, uploaded, set }: OwnAvatar): ReactElement {
  const faces = FACE_STYLES.flatMap((style) =>
    Array.from(
      { length: OF_EACH_STYLE },
      (_, nth) => `${style}-${(set - 1) * OF_EACH_STYLE + nth}`,
    ),
  );
  const state = uploaded
    ? 'Your own picture.'
    : face
      ? 'The face that you chose.'
      : 'The face that you began with.';
  return (
    <>
      <PageHeader title="Your avatar" back={{ to: '/account', label: 'Account settings' }}>
        It shows beside your name, to everybody who can see that.
      </PageHeader>
      <div className="columns" style={{ '--column': '340px' }}>
        <Panel>
          <div className={styles.current}>
            <Avatar player={player} size={96} />
            <div className="stack">
              <p role="status">{state}</p>
              {(uploaded || face) && <OneTap intent="reset">Remove it</OneTap>}
            </div>
          </div>
          <PictureUpload
            intent="upload"
            label="Upload a picture"
            hint="It is cut to a circle. Where and when a photo was taken is not kept."
          />
        </Panel>
        <Panel
          title="Or choose a face"
          actions={
            <ButtonLink to={`?set=${set + 1}`} variant="quiet" preventScrollReset>
              Show others
            </ButtonLink>
          }
        >
          <ActionForm fetcher={useFetcher()} intent="face">
            <div className={styles.faces}>
              {faces.map((name, nth) => (
                <button
                  key={name}
                  name="face"
                  value={name}
                  aria-label={`Face ${nth + 1}`}
                  aria-pressed={name === face}
                >
                  <Avatar player={{ playerId: name, name: '' }} size="100cqw" />
                </button>
              ))}
            </div>
          </ActionForm>
        </Panel>
      </div>
    </>
  );
}
