import type { ReactElement } from 'react';
import type { PointsTable } from '../../engine/seasons/points';
import { tableCells } from '../../files/seasons/points-table';
import styles from './seasons.module.css';

export function PointsTableView({ table }: { table: PointsTable }): ReactElement {
  const [[, ...sizes] = [], ...rows] = tableCells(table);
  const bySize = table.length > 1;
  return (
    <div className={styles.pointsTable} tabIndex={0} role="group" aria-label="Table of points">
      <table>
        {bySize && <caption>By place, and by the number of entries</caption>}
        <thead>
          <tr>
            <th scope="col">Place</th>
            {sizes.map((size, index) => (
              <th key={size} scope="col">
                {!bySize
                  ? 'Points'
                  : index > 0
                    ? size.replace('-', '–')
                    : size.replace(/^(\d+-)?/, 'Up to ')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([place, ...points]) => (
            <tr key={place}>
              <th scope="row">{place}</th>
              {points.map((each, index) => (
                <td key={index}>{each}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
