import type { Score, View } from '../engine/protocol';
import { capitalised, listed, t } from '../i18n';
import { range } from '../lists';
import { gameOf } from './adapter';
import { personName, playerName } from './players';

/** `people` are the names that a saved game keeps beside its file. */
export const namesOf = (view: View, seats?: string[], people?: string[]): string[] =>
  range(view.players, 1).map((player) =>
    playerName(player, personName(people?.[player - 1]) || gameOf(view).givenName(view, player), seats),
  );

/** A dash for a seat whose board is left out. */
export const totalsOf = (score: Score | undefined, players: number): (number | string)[] =>
  range(players, 1).map((player) => score?.players.find(({ seat }) => seat === player)?.total ?? '–');

/** The bot that moves for a player who has resigned. */
export const standInFor = ({ score }: View, seat: number | undefined): string | undefined =>
  score.resigned?.find(({ player }) => player === seat)?.stand_in;

export const OUT_OF_TIME = 'out of time';

/** Who has resigned or run out of time, with a space after it; nothing if nobody has. */
export function resignedWords({ resigned = [], forfeit }: Score, names: string[]): string {
  const left: { player: number; cause?: string }[] = [...resigned, ...(forfeit ? [forfeit] : [])];
  const sentence = (key: 'result.resigned' | 'result.outOfTime', late: boolean): string => {
    const named = left.flatMap(({ player, cause }) =>
      (cause === OUT_OF_TIME) === late ? (names[player - 1] ?? '') : [],
    );
    return named.length > 0 ? `${t(key, { name: listed(named) })} ` : '';
  };
  return sentence('result.resigned', false) + sentence('result.outOfTime', true);
}

function winnerWords({ players, winners }: Score, names: string[]): string {
  const first = winners.map((seat) => names[seat - 1] ?? '');
  if (players.length === 1) return t('result.solo', { total: players[0]?.total });
  if (first.length > 1) return t('result.tie', { names: listed(first) });
  return first[0] === t('player.you') ? t('result.youWin') : t('result.wins', { name: first[0] });
}

export function resultWords(view: View, names: string[]): string {
  const { score } = view;
  if (score.doubts[0])
    return gameOf(view).totalsWords(view, names) ?? `${t('sheet.notFinal')} ${capitalised(score.doubts[0].message)}.`;
  const result = resignedWords(score, names) + winnerWords(score, names);
  const verdict = gameOf(view).verdictWords(view, names);
  return verdict ? `${result} ${verdict}` : result;
}
