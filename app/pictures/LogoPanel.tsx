import type { ReactElement } from 'react';
import { useFrame } from '../shell/use-frame';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { Panel } from '../ui/layout/Panel';
import styles from './pictures.module.css';
import { PictureUpload } from './PictureUpload';

export function LogoPanel(): ReactElement {
  const { logoUrl } = useFrame().club;
  return (
    <Panel title="Logo">
      {logoUrl && (
        <div className={styles.current}>
          <img src={logoUrl} alt="The club’s logo" className={styles.logo} />
          <ConfirmDialog
            label="Remove the logo"
            title="Remove the logo?"
            confirmLabel="Remove it"
            intent="logo-removal"
          >
            <p>The room keeps no copy.</p>
          </ConfirmDialog>
        </div>
      )}
      <PictureUpload
        intent="logo"
        label={logoUrl ? 'Upload another' : 'Upload a logo'}
        hint="It shows in the header and on the felt, best with a clear background. Visitors see it too."
      />
    </Panel>
  );
}
