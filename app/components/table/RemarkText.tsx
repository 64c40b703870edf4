import type { ReactElement } from 'react';
import type { Remark } from '../../table/narrate';
import { CardsInText } from '../felt/CardsInText';

export function RemarkText({ remark }: { remark: Remark }): ReactElement {
  return (
    <>
      {remark.text} {remark.cards && <CardsInText cards={remark.cards} />}
    </>
  );
}
