import clsx from 'clsx';
import type { ReactElement } from 'react';
import { avatarKey, faceColour } from '../../engine/pictures/faces';
import { useAvatarPicture } from '../shell/avatars/Avatars';
import styles from './Avatar.module.css';

export interface AvatarProps {
  /** With no id, the face is made from the name. */
  player: { name: string; playerId?: string | null; bot?: boolean };
  /** In pixels, or any CSS length. Left out, it is the `--avatar-size` around it, or suits a line of text. */
  size?: number | string;
  className?: string;
}

/** For the eye only, since a name is always beside it. It shows an initial until the picture has come. */
export function Avatar({ player, size, className }: AvatarProps): ReactElement {
  const key = avatarKey(player);
  const picture = useAvatarPicture(key);
  const length = typeof size === 'number' ? `${size}px` : size;
  return (
    <span
      className={clsx(styles.avatar, className)}
      style={{ backgroundColor: `#${faceColour(key)}`, '--avatar-size': length }}
      data-part="avatar"
      data-initial={picture ? undefined : Array.from(player.name)[0]}
      aria-hidden
    >
      {picture && <img src={picture} alt="" decoding="async" draggable={false} />}
    </span>
  );
}
