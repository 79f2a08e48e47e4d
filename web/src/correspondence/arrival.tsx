import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rememberView } from '../engine/hooks';
import { gameOf } from '../game/adapter';
import { resultWords } from '../game/result';
import { enterOnce } from '../game/start';
import { language, t } from '../i18n';
import { range } from '../lists';
import { go } from '../router';
import { type Item, items, updateItem } from '../storage/items';
import { useTask } from '../task';
import { Button, Card, Problem } from '../ui/controls';
import { Page, Waiting } from '../ui/screen';
import { check, type Match, type Verdict } from './check';
import { type CorrespondenceItem, shownNames, standingAt } from './item';
import { readLetter } from './letter';
import { Openness } from './openness';

type Received = Omit<CorrespondenceItem, 'id' | 'updated' | 'seat'>;

const receivedOf = ({ letter: { gameId, names, from }, course: { end } }: Verdict): Received => ({
  kind: 'correspondence',
  game: end.game,
  gameId,
  names,
  from,
  ...standingAt(end),
  firm: end.history.length,
  unsent: false,
  pending: [],
});

const copiesOf = (gameId: string): CorrespondenceItem[] =>
  [...items.value.values()].filter(
    (item): item is CorrespondenceItem => item.kind === 'correspondence' && item.gameId === gameId,
  );

const show = ({ kind, id }: Item): void => go([kind, id], { replace: true });

/** False if another tab has changed the item since it was checked. */
function carryOn(verdict: Verdict, { item }: Match): boolean {
  const received = receivedOf(verdict);
  updateItem(item, ({ text }) => (text === item.text ? received : {}));
  if (!copiesOf(item.gameId).some(({ id, text }) => id === item.id && text === received.text)) return false;
  rememberView(verdict.course.end);
  show(item);
  return true;
}

function keepAs(verdict: Verdict, seat: number): void {
  const fresh = { ...receivedOf(verdict), seat };
  const isSame = (item: Item): boolean =>
    item.kind === fresh.kind && item.gameId === fresh.gameId && item.seat === seat && item.text === fresh.text;
  rememberView(verdict.course.end);
  enterOnce(fresh, isSame, true);
}

/** A link of a game that this device does not hold: an invitation, or one that was played elsewhere. */
function Newcomer({ verdict }: { verdict: Verdict }): JSX.Element {
  const { letter, course } = verdict;
  const { end, start, steps } = course;
  const game = gameOf(end);
  const names = shownNames(letter);
  const hasPlayed = (seat: number): boolean => seat === letter.from || steps.some(({ player }) => player === seat);
  const seats = range(end.players, 1);
  const [free, taken] = [seats.filter((seat) => !hasPlayed(seat)), seats.filter(hasPlayed)];
  const choices = (offered: number[], words: 'byLink.join' | 'byLink.carryOn'): JSX.Element[] =>
    offered.map((seat) => (
      <Button
        key={seat}
        look={seat === end.turn && !end.over ? 'primary' : 'plain'}
        label={t(words, { name: names[seat - 1] })}
        onClick={() => keepAs(verdict, seat)}
      />
    ));
  const invites = free.length > 0 && !end.over;
  return (
    <>
      <p role="status">
        <strong>{t(invites ? 'byLink.invited' : 'byLink.notHeld', { name: names[letter.from - 1] })}</strong>
      </p>
      <p>{[t(game.words.title), game.settingsWords(start.settings), ...names].filter(Boolean).join(' · ')}</p>
      {end.over ? <p>{resultWords(end, names)}</p> : <Openness game={game} />}
      {invites ? (
        <>
          {choices(free, 'byLink.join')}
          <Card title={t('byLink.elsewhere')}>
            <p class="faint">{t('byLink.elsewhere.help')}</p>
            {choices(taken, 'byLink.carryOn')}
          </Card>
        </>
      ) : (
        <>
          <p>{t('byLink.elsewhere.help')}</p>
          {choices(seats, 'byLink.carryOn')}
        </>
      )}
    </>
  );
}

/** A link that does not simply continue the held game. Nothing is changed until the user chooses. */
function Misfit({ verdict, match, onStale }: { verdict: Verdict; match: Match; onStale(): void }): JSX.Element {
  const { fit, item, number } = match;
  const { end } = verdict.course;
  const names = shownNames(item);
  const words = t(`byLink.fit.${fit as Exclude<typeof fit, 'continues'>}`, { number, name: names[item.seat - 1] });
  const isHarmless = fit === 'older' || fit === 'own' || fit === 'repeated';
  // Another start may have fewer seats.
  const mayKeep = !isHarmless && item.seat <= end.players;
  return (
    <>
      {isHarmless ? (
        <p role="status">
          <strong>{words}</strong>
        </p>
      ) : (
        <Problem>{words}</Problem>
      )}
      <p>{t('byLink.unchanged')}</p>
      <Button look="primary" label={t('byLink.toGame')} onClick={() => show(item)} />
      {fit === 'movedForSeat' && (
        <Button label={t('byLink.wasMe')} onClick={() => carryOn(verdict, match) || onStale()} />
      )}
      {mayKeep && <Button label={t('byLink.keepApart')} onClick={() => keepAs(verdict, item.seat)} />}
      {fit === 'own' && !end.over && end.turn !== item.seat && (
        <Button label={t('byLink.alsoPlay', { name: names[end.turn - 1] })} onClick={() => keepAs(verdict, end.turn)} />
      )}
    </>
  );
}

/** Checks a link against the games that this device holds, and goes on with the one that it continues. */
export function Arrival({ parts }: { parts: string[] }): JSX.Element {
  const [outcome, setOutcome] = useState<Verdict | Error>();
  const [attempt, setAttempt] = useState(0);
  const again = (): void => setAttempt(attempt + 1);
  useTask(`${attempt} ${language()}`, (signal) => {
    const settle = (verdict: Verdict): void => {
      if (verdict.match?.fit !== 'continues') setOutcome(verdict);
      else if (!carryOn(verdict, verdict.match)) again();
    };
    readLetter(parts)
      .then((letter) => check(letter, copiesOf(letter.gameId), signal))
      .then(settle, setOutcome);
  });
  if (!outcome) return <Waiting />;
  return (
    <Page title={t('byLink')}>
      <div class="arrival stack">
        {outcome instanceof Error ? (
          <>
            <Problem>{outcome.message}</Problem>
            <p>{t('byLink.nothingChanged')}</p>
            <Button label={t('byLink.toList')} onClick={() => go(['games'], { replace: true })} />
          </>
        ) : outcome.match ? (
          <Misfit verdict={outcome} match={outcome.match} onStale={again} />
        ) : (
          <Newcomer verdict={outcome} />
        )}
      </div>
    </Page>
  );
}
