import { useState, type ReactElement, type ReactNode } from 'react';
import { ReachNotice } from '../settings/ReachNotice';
import { useFrame } from '../shell/use-frame';
import { Button, type ButtonLook } from '../ui/Button';
import { Dialog, DialogButtons } from '../ui/Dialog';
import { TextField } from '../ui/forms/Fields';

interface Props extends Pick<ButtonLook, 'variant'> {
  title: string;
  /** Said ahead of the link. */
  text?: string;
  path: string;
  children: ReactNode;
}

/** Over plain HTTP a browser has neither a share sheet nor a clipboard, so the link is shown. */
export function ShareButton({ title, text, path, variant, children }: Props): ReactElement {
  const { origin, viewer } = useFrame();
  const url = origin + path;
  const message = text ? `${text} ${url}` : url;
  const [state, setState] = useState<'closed' | 'shown' | 'copied'>('closed');

  async function share(): Promise<void> {
    const browser: Partial<Navigator> = navigator;
    if (browser.share && matchMedia('(pointer: coarse)').matches) {
      // It rejects when the person closes the sheet.
      return browser.share({ title, text, url }).catch(() => undefined);
    }
    setState('shown');
    await browser.clipboard?.writeText(message).then(
      () => setState('copied'),
      () => undefined,
    );
  }

  return (
    <>
      <Button variant={variant} onClick={() => void share()}>
        {children}
      </Button>
      <Dialog
        open={state !== 'closed'}
        onClose={() => setState('closed')}
        title="Share this tournament"
      >
        <TextField
          name="link"
          label={text ? 'Message' : 'Link'}
          readOnly
          value={message}
          hint={state === 'copied' ? 'Copied. Paste it into your chat.' : 'Copy it into your chat.'}
          onFocus={(focus) => focus.target.select()}
        />
        {viewer?.role === 'admin' && <ReachNotice />}
        <DialogButtons>
          <Button onClick={() => setState('closed')}>Done</Button>
        </DialogButtons>
      </Dialog>
    </>
  );
}
