import { useMemo, useState, type ReactElement } from 'react';
import { formatCredits } from '../../../engine/credits';
import { FORMULAS, type Formula, type Points } from '../../../engine/seasons/points';
import type { SeasonTerms } from '../../../engine/seasons/terms';
import { pointsTableText, readPointsTable } from '../../../files/seasons/points-table';
import { SelectField, TextArea, TextField } from '../../ui/forms/Fields';
import layout from '../../ui/layout/admin.module.css';
import { PointsTableView } from '../PointsTableView';
import { exampleOf, FORMULA_WORDS } from '../words';

const FORMULA_NAMES: Record<Formula, string> = {
  'square-root': 'Reward the top places',
  linear: 'A point for each place',
  table: 'Our own table',
};

const EXAMPLE_TABLE = `Place  2-9  10-19  20+
1st    10   15     20
2nd    7    10     15
3rd    5    7      10
4-6    2    4      6
7+     1    1      1`;

const typed = (points: Points): string => (points > 0 ? formatCredits(points) : '');

export function PointsFields({ terms }: { terms: SeasonTerms }): ReactElement {
  const [formula, setFormula] = useState(terms.formula);
  const [text, setText] = useState(() => pointsTableText(terms.pointsTable));
  return (
    <div className="stack">
      <SelectField
        name="formula"
        label="Points for a place"
        value={formula}
        onChange={({ target }) => setFormula(target.value as Formula)}
        hint={formula !== 'table' && `${FORMULA_WORDS[formula]}. ${exampleOf(formula)}`}
      >
        {FORMULAS.map((each) => (
          <option key={each} value={each}>
            {FORMULA_NAMES[each]}
          </option>
        ))}
      </SelectField>
      {formula === 'table' && <TableField text={text} onChange={setText} />}
      <div className={layout.fields}>
        <TextField
          name="attendancePoints"
          label="Points for attending"
          inputMode="decimal"
          defaultValue={typed(terms.attendancePoints)}
          hint="Added to each result."
        />
        <TextField
          name="knockoutPoints"
          label="Points a knockout"
          inputMode="decimal"
          defaultValue={typed(terms.knockoutPoints)}
          hint="Empty gives none."
        />
        <TextField
          name="bestOf"
          label="Best results"
          inputMode="numeric"
          defaultValue={terms.bestOf ?? ''}
          hint="How many count. Empty counts all."
        />
      </div>
    </div>
  );
}

function TableField(props: { text: string; onChange: (text: string) => void }): ReactElement {
  const { text, onChange } = props;
  const reading = useMemo(() => (text.trim() ? readPointsTable(text) : null), [text]);
  return (
    <div className={`stack ${layout.sheet}`}>
      <TextArea
        name="pointsTable"
        label="The table"
        rows={8}
        wrap="off"
        spellCheck={false}
        placeholder={EXAMPLE_TABLE}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        hint="Paste it from a spreadsheet, or type a row for each place and a column for each size of field. A list such as 10, 7, 5 serves every size."
      />
      {reading?.ok && <PointsTableView table={reading.table} />}
      {reading?.ok === false && <p className="muted small">Not a table yet. {reading.problem}</p>}
    </div>
  );
}
