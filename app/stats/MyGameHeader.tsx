import type { ReactElement } from 'react';
import { PageHeader } from '../ui/layout/PageHeader';
import { Tabs } from '../ui/layout/Tabs';

const TABS = {
  Figures: '/my-game',
  Hands: '/my-game/hands',
  'Biggest pots': '/my-game/hands?order=pot',
  Starred: '/my-game/hands?starred=1',
  Opponents: '/my-game/opponents',
};

export function MyGameHeader({ tab }: { tab: keyof typeof TABS }): ReactElement {
  const tabs = Object.entries(TABS).map(([label, to]) => ({ label, to, current: label === tab }));
  return (
    <>
      <PageHeader title="My game" />
      <Tabs label="My game" tabs={tabs} />
    </>
  );
}
