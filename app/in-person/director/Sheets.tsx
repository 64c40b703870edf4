import { useEffect, type ReactElement } from 'react';
import type { NightAct } from '../../../engine/tournament/views/night-view';
import { ActDialog } from '../../floor/ActDialog';
import { ClockControls } from '../../floor/ClockControls';
import { Button, ButtonLink } from '../../ui/Button';
import { tableInWords } from '../../ui/format/numbers';
import { TextField } from '../../ui/forms/Fields';
import type { NightPage } from '../director.server';
import { isSeated, playersAtTable } from '../words';
import { ActButton, ActForm } from './ActForm';
import { Counts } from './Counts';
import styles from './Director.module.css';
import { Door } from './Door';
import { actLine } from './History';
import { useNight, type SheetName } from './night-context';
import { PlayerActs } from './PlayerActs';
import { promptLabel } from './Prompt';
import { PromptedAct } from './PromptedAct';
import { Sheet } from './Sheet';

type Blinds = Pick<NightPage, 'blinds'>;

export function Sheets({ name, blinds }: { name: SheetName } & Blinds): ReactElement {
  const directed = useNight();
  const { event, summary, night, open } = directed;
  const sheet = (title: string, body: ReactElement): ReactElement => (
    <Sheet title={title} onClose={() => open(null)}>
      {body}
    </Sheet>
  );
  const overtaken = <Overtaken />;
  const entry = 'entryId' in name && night.entries.find(({ entryId }) => entryId === name.entryId);

  switch (name.sheet) {
    case 'player':
      return entry && isSeated(entry) !== name.out
        ? sheet(entry.name, <PlayerActs entry={entry} />)
        : overtaken;
    case 'balance':
      if (!entry || night.due?.type !== 'balance' || entry.table === name.to) return overtaken;
      return sheet(`${entry.name} moves to ${tableInWords(name.to)}`, <Balance {...name} />);
    case 'prompt': {
      const label = promptLabel(directed);
      return label === name.label ? sheet(`${label}?`, <PromptedAct label={label} />) : overtaken;
    }
    case 'undo': {
      const act = night.acts.find(({ number }) => number === name.number);
      return act ? sheet(`Undo “${actLine(night, act)}”?`, <Undo act={act} />) : overtaken;
    }
    case 'undo-draw':
      return sheet('Undo the draw?', <UndoDraw />);
    case 'door': {
      const ids = (mayEnter: boolean): string[] =>
        night.entries.flatMap((each) => (each.mayReEnter === mayEnter ? each.playerId : []));
      const inIds = ids(false).filter((id) => !ids(true).includes(id));
      const closed = summary.lateRegistrationRemainingMs === null;
      return sheet(
        closed ? 'Late entry, after it has closed' : 'Late entry',
        <Door event={event} inIds={inIds} />,
      );
    }
    case 'count':
      return sheet('Chip counts', <Counts players={night.entries.filter(isSeated)} />);
    case 'deal':
      return sheet('Make a deal', <Counts deal players={night.entries.filter(isSeated)} />);
    case 'more':
      return sheet('More', <More blinds={blinds} />);
  }
}

/** What the sheet was for has been recorded, here or by another director, and the dock says so. */
function Overtaken(): null {
  const { open } = useNight();
  useEffect(() => open(null), [open]);
  return null;
}

function Balance({ entryId, to }: { entryId: string; to: number }): ReactElement {
  const { night } = useNight();
  return (
    <ActForm>
      <p>Who is next in the big blind there? The room picks the free seat that posts it soonest.</p>
      <div className={styles.grid}>
        {playersAtTable(night, to).map((next) => (
          <ActButton
            key={next.entryId}
            act={{ action: 'balance', entry_id: entryId, next_entry_id: next.entryId }}
          >
            <bdi>{next.name}</bdi>
          </ActButton>
        ))}
      </div>
    </ActForm>
  );
}

const ENTRY_UNDONE = 'The entry no longer counts, and anything paid for it goes back.';
const CHIPS_UNDONE =
  'Take the chips back. They leave the pool, and anything paid for them goes back.';

const UNDONE: Record<NightAct['type'], string> = {
  start: 'The clock goes back to the start of level 1, and waits.',
  enter: ENTRY_UNDONE,
  're-enter': ENTRY_UNDONE,
  'bust-out':
    'They play on, in their old seat if it is free. Places and bounties are counted again. If they are out, and only the order or the winner is wrong, tap them under Out instead.',
  rebuy: CHIPS_UNDONE,
  'add-on': CHIPS_UNDONE,
  move: 'They go back to their old table.',
  'break-table': 'The table opens again, and its players go back to their seats.',
  'final-table': 'The tables open again, and everybody goes back to their seat.',
  count: 'The counts before it come back.',
  deal: 'Play goes on for the prizes as they were.',
};

function Undo({ act }: { act: NightAct }): ReactElement {
  return (
    <ActForm>
      <p>{UNDONE[act.type]}</p>
      <ActButton variant="primary" act={{ action: 'undo', number: act.number }}>
        Undo it
      </ActButton>
    </ActForm>
  );
}

function UndoDraw(): ReactElement {
  return (
    <ActForm>
      <p>Everybody stays entered, and you can draw again.</p>
      <ActButton variant="primary" act={{ action: 'undo_draw' }}>
        Undo the draw
      </ActButton>
    </ActForm>
  );
}

function More({ blinds }: Blinds): ReactElement {
  const { event, summary, night, open } = useNight();
  return (
    <div className={styles.grid}>
      <Button onClick={() => open({ sheet: 'count' })}>Count chips</Button>
      {night.mayDeal && <Button onClick={() => open({ sheet: 'deal' })}>Make a deal</Button>}
      {night.started ? (
        <ClockControls tournamentId={event.id} summary={summary} blinds={blinds} />
      ) : (
        <Button onClick={() => open({ sheet: 'undo-draw' })}>Undo the draw</Button>
      )}
      <ActDialog
        tournamentId={event.id}
        intent="announce"
        label="Announce"
        title="Show it on the TV"
        confirmLabel="Send"
      >
        <TextField name="text" label="Announcement" autoComplete="off" />
      </ActDialog>
      <ButtonLink variant="danger" to={`/admin/tournaments/${event.id}/cancel`}>
        Cancel the event
      </ButtonLink>
    </div>
  );
}
