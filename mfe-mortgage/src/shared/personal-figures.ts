import { privateStoragePrefix } from '@efie/contract';
import { draftStorage, type useQueryDraft } from '@efie/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';

const names = ['income', 'debts', 'savings', 'extraMonthly', 'extraYearly'] as const;

export type FigureName = (typeof names)[number];
type Texts = Partial<Record<FigureName, string>>;

const { readDraft, writeDraft } = draftStorage(privateStoragePrefix);
const draftName = 'mortgage:figures';

/**
 * What a visitor earns, owes and can spare, as typed. An address reaches history, logs and shared
 * links, so these stay in the browser. One that arrives with any of them gives them up.
 */
export function usePersonalFigures(...[query, changeQuery]: ReturnType<typeof useQueryDraft>) {
  const linked = [...query].filter(([name]) => names.some((personal) => personal === name));
  const isLinked = linked.length > 0;
  const [texts, setTexts] = useState<Texts>(() =>
    isLinked ? Object.fromEntries(linked) : (readDraft<Texts>(draftName)?.values ?? {}),
  );

  const cleanAddress = useEffectEvent(() => {
    writeDraft(draftName, texts, '');
    changeQuery(Object.fromEntries(names.map((name) => [name, undefined])));
  });
  useEffect(() => {
    if (isLinked) cleanAddress();
  }, [isLinked]);

  function change(name: FigureName, text: string) {
    const changed = { ...texts, [name]: text };
    setTexts(changed);
    writeDraft(draftName, changed, '');
  }

  return { texts, change };
}

export type PersonalFigures = ReturnType<typeof usePersonalFigures>;
