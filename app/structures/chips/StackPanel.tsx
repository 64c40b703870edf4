import type { ReactElement } from 'react';
import type { Pile } from '../../../engine/structures/chip-set';
import type { Proposal } from '../../../engine/structures/propose';
import { leftOf, type Crowd, type StackPlan } from '../../../engine/structures/stacks';
import { isBreak, type Stage } from '../../../engine/structures/structure';
import { listInWords } from '../../../engine/list-in-words';
import type { Chips } from '../../../engine/units';
import { Button } from '../../ui/Button';
import { formatChips, formatCount, plural } from '../../ui/format/numbers';
import layout from '../../ui/layout/admin.module.css';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { Chip, colourName } from './Chip';
import styles from './chips.module.css';
import { retiredInWords } from './colour-up-words';

interface Props extends Proposal {
  plan: StackPlan;
  wishes: Crowd & { startingStack: Chips; breaks: boolean };
  onChoose: (stack: Chips) => void;
}

export function StackPanel({
  plan,
  wishes,
  structure,
  otherStacks,
  onChoose,
}: Props): ReactElement {
  const { startingStack, stack, rebuy, inUse } = plan;
  const { entries, rebuys } = wishes;
  const countIn =
    (piles: Pile[]) =>
    ({ value }: Pile): string =>
      formatCount(piles.find((pile) => pile.value === value)?.count ?? 0);
  const columns: Column<Pile>[] = [
    {
      header: 'Chip',
      grow: true,
      cell: ({ value, colour }) => (
        <div className={styles.named}>
          <Chip colour={colour} />
          <span>
            {formatChips(value)} <small>{colourName(colour)}</small>
          </span>
        </div>
      ),
    },
    { header: 'Stack', numeric: true, cell: (pile) => <b>{countIn(stack)(pile)}</b> },
    ...(rebuys > 0 ? [{ header: 'Rebuy', numeric: true, cell: countIn(rebuy) }] : []),
    {
      header: 'Left',
      numeric: true,
      cell: countIn(leftOf(leftOf(inUse, stack, entries), rebuy, rebuys)),
    },
  ];
  const crowd = plural(entries, 'player') + (rebuys > 0 ? ` and ${plural(rebuys, 'rebuy')}` : '');
  return (
    <div className={layout.withAside}>
      <div className="stack">
        {startingStack !== wishes.startingStack && (
          <Notice tone="accent">
            The set cannot make stacks of {formatChips(wishes.startingStack)} for {crowd}. This is
            the nearest that it can.
          </Notice>
        )}
        <Panel flush title={`Stacks of ${formatChips(startingStack)}`}>
          <DataTable
            label="Chips for each player"
            columns={columns}
            rows={inUse}
            rowKey={({ value }) => value}
          />
          <div className={styles.lines}>
            <p>
              For {crowd}. Give the event a starting stack of {formatChips(startingStack)}.{' '}
              {colourUpsInWords(structure.levels) ??
                (wishes.breaks
                  ? 'No chips are coloured up.'
                  : 'With no breaks there are no colour-ups.')}
            </p>
            {otherStacks.length > 0 && (
              <div className="row" role="group" aria-label="Other stacks that the set covers">
                <span className="muted">It also covers</span>
                {otherStacks.map((other) => (
                  <Button key={other} onClick={() => onChoose(other)}>
                    {formatChips(other)}
                  </Button>
                ))}
              </div>
            )}
          </div>
        </Panel>
      </div>
    </div>
  );
}

function colourUpsInWords(levels: Stage[]): string | null {
  const steps = levels.flatMap((stage, index) => {
    if (!isBreak(stage) || !stage.retires) return [];
    const after = levels.slice(0, index).filter((each) => !isBreak(each)).length;
    return `${retiredInWords(stage.retires)} after level ${after}`;
  });
  return steps.length > 0 ? `Colour up ${listInWords(steps)}.` : null;
}
