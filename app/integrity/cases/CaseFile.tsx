import type { ReactElement } from 'react';
import type { StoredLine } from '../../../db/chat/lines';
import type { Case, CaseNote } from '../../../db/integrity/cases';
import { CASE_OUTCOMES, CASE_TEXT_LENGTH } from '../../../engine/integrity/terms';
import { useFrame } from '../../shell/use-frame';
import { Panel } from '../../ui/layout/Panel';
import { ButtonLink } from '../../ui/Button';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { SelectField, TextArea } from '../../ui/forms/Fields';
import layout from '../../ui/layout/admin.module.css';
import { PageHeader } from '../../ui/layout/PageHeader';
import { LocalTime } from '../../ui/time/LocalTime';
import { ChatRecord } from '../ChatRecord';
import { OUTCOME_NAMES } from '../outcome-names';
import { pairPath, REASON_NAMES } from '../words';
import { aboutWhat, OutcomeBadge, ReportText } from './CaseFacts';

export interface CasePage {
  file: Case;
  notes: CaseNote[];
  chat: StoredLine[];
}

/** More than this would be a wall of links, and the comparison has a picker of its own. */
const MOST_PAIRED = 4;

export function CaseFile({ file, notes, chat }: CasePage): ReactElement {
  return (
    <>
      <PageHeader title={`Case ${file.number}`} back={{ to: '/admin/cases', label: 'Cases' }}>
        <OutcomeBadge outcome={file.outcome} /> {aboutWhat(file)}
      </PageHeader>
      <div className={layout.withAside}>
        <div className="stack">
          <Panel title={REASON_NAMES[file.reason]}>
            <ReportText text={file.text} />
            <p className="muted small">
              From <bdi>{file.reporter.name}</bdi>, <LocalTime at={file.createdAt} format="full" />
            </p>
            <Leads file={file} />
          </Panel>
          <Notes notes={notes} />
          <ChatRecord title="Their latest chat" lines={chat} />
        </div>
        <Verdict file={file} />
      </div>
    </>
  );
}

function Leads({ file: { hand, subjects, reporter } }: Pick<CasePage, 'file'>): ReactElement {
  const { viewer } = useFrame();
  const paired = subjects.length === 1 ? [...subjects, reporter] : subjects;
  const pairs = paired.flatMap((a, index) => paired.slice(index + 1).map((b) => [a, b] as const));
  const [first] = subjects;
  return (
    <div className="row">
      {hand && <ButtonLink to={`/admin/hands/${hand.id}`}>Replay the hand</ButtonLink>}
      {paired.length <= MOST_PAIRED &&
        pairs
          .filter(([, b]) => b.id !== viewer?.id)
          .map(([a, b]) => (
            <ButtonLink key={a.id + b.id} to={pairPath(a.id, b.id)}>
              {a.name} and {b.name}
            </ButtonLink>
          ))}
      {first && (
        <ButtonLink to={subjects.length === 1 ? pairPath(first.id) : pairPath()}>
          Compare with another
        </ButtonLink>
      )}
      {hand && viewer?.role === 'admin' && (
        <ButtonLink to={`/admin/tournaments/${hand.tournamentId}`}>The event</ButtonLink>
      )}
    </div>
  );
}

function Notes({ notes }: Pick<CasePage, 'notes'>): ReactElement {
  return (
    <Panel title="Notes">
      {notes.map(({ id, by, text, at }) => (
        <div key={id}>
          <ReportText text={text} />
          <p className="muted small">
            <bdi>{by}</bdi>, <LocalTime at={at} format="full" />
          </p>
        </div>
      ))}
      <ActionForm key={notes.length} intent="note">
        <TextArea
          name="text"
          label="New note"
          hint="Only the staff read notes."
          rows={2}
          maxLength={CASE_TEXT_LENGTH}
        />
        <div className="row">
          <SubmitButton variant="secondary">Add the note</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}

function Verdict({ file }: Pick<CasePage, 'file'>): ReactElement {
  if (file.outcome && file.closedAt !== null) {
    return (
      <Panel title={OUTCOME_NAMES[file.outcome]}>
        {file.reply && <ReportText text={file.reply} />}
        <p className="muted small">
          Closed by <bdi>{file.closedBy}</bdi>, <LocalTime at={file.closedAt} format="full" />
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="Close the case">
      <ActionForm intent="close">
        <SelectField name="outcome" label="Outcome" defaultValue="">
          <option value="">Choose…</option>
          {CASE_OUTCOMES.map((outcome) => (
            <option key={outcome} value={outcome}>
              {OUTCOME_NAMES[outcome]}
            </option>
          ))}
        </SelectField>
        <TextArea
          name="reply"
          label="Reply"
          hint="Optional. The reporter reads this and the outcome. Closing mutes, suspends and disqualifies nobody."
          maxLength={CASE_TEXT_LENGTH}
        />
        <div className="row">
          <SubmitButton>Close the case</SubmitButton>
        </div>
      </ActionForm>
    </Panel>
  );
}
