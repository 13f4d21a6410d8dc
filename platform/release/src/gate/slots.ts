import { releaseOf, whenNew, type Mix, type Rule } from './rule';

const nameOf = (slot: string) => slot.replace(/@\d+$/, '');
const hostOf = (mix: Mix, slot: string) => mix.find(({ slots }) => slots.includes(slot));

function whyUnplaced(before: Mix, after: Mix, app: string, slot: string) {
  if (hostOf(after, slot)) return undefined;
  const formerHost = hostOf(before, slot);
  if (formerHost) return `which ${formerHost.app} would no longer offer`;

  // With no version on offer, the slot's owner is off or not released yet, and the widget waits.
  const isNewUse = !releaseOf(before, app)?.widgets.some((widget) => widget.slot === slot);
  const offered = after.flatMap(({ slots }) => slots).find((each) => nameOf(each) === nameOf(slot));
  return isNewUse && offered && `but ${hostOf(after, offered)?.app} offers ${offered}`;
}

const unplacedWidgets: Rule = (before, after) =>
  after.flatMap(({ app, widgets }) =>
    widgets.flatMap(({ slot, label }) => {
      const reason = whyUnplaced(before, after, app, slot);
      const message = `${app} shows "${label}" in ${slot}, ${reason}.`;
      return reason ? [{ rule: 'slots', app, message }] : [];
    }),
  );

/** A tab's id is its address, so only one of two tabs with the same id could be opened. */
const twinTabs = whenNew('slots', (mix) => {
  const tabs = mix
    .flatMap(({ app, widgets }) => widgets.map(({ slot, id }) => ({ app, slot, id })))
    .filter(({ slot }) => nameOf(slot).endsWith('.tab'));
  return tabs.flatMap(({ app, slot, id }) =>
    tabs
      .filter((other) => other.app > app && other.slot === slot && other.id === id)
      .map((other) => ({
        app,
        subject: `${slot} ${id} ${other.app}`,
        message: `${app} and ${other.app} would both have the tab "${id}" in ${slot}.`,
      })),
  );
});

/** A slot that another app fills stays, in the version that its widget was written for. */
export const slots: Rule = (...change) => [...unplacedWidgets(...change), ...twinTabs(...change)];
