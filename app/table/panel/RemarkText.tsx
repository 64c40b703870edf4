import type { ReactElement } from 'react';
import { CardsInText } from '../felt/cards/CardsInText';
import type { Remark } from './narrate';

export function RemarkText({ remark }: { remark: Remark }): ReactElement {
  return (
    <>
      {remark.text} {remark.cards && <CardsInText cards={remark.cards} />}
    </>
  );
}
