import type { ReactElement } from 'react';
import { Logo } from './Logo';
import { useFrame } from './use-frame';

/** The club's own logo, or else the room's. Its name is always beside it. */
export function ClubLogo({ size = 32 }: { size?: number }): ReactElement {
  const { logoUrl } = useFrame().club;
  if (!logoUrl) return <Logo size={size} />;
  const style = { flex: 'none', objectFit: 'contain', borderRadius: size / 6 } as const;
  return <img src={logoUrl} alt="" width={size} height={size} style={style} />;
}
