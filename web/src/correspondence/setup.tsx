import type { JSX } from 'preact';
import { useAbout } from '../engine/hooks';
import type { Game } from '../game/adapter';
import { MAX_NAME_LENGTH } from '../game/players';
import { usualSetup } from '../game/start';
import { t } from '../i18n';
import { range, replaced, unique } from '../lists';
import { useTabState } from '../storage/tab';
import { Button, Card, Problem, Select, Stepper } from '../ui/controls';
import { Page, Waiting } from '../ui/screen';
import { shownNames } from './item';
import { Openness } from './openness';
import { startByLinks } from './start';

const FEWEST = 2;

/** Whoever starts names all the players, so that a link in a group's chat cannot give one seat to two people. */
export function NewCorrespondence({ game, note }: { game: Game; note?: string }): JSX.Element {
  const about = useAbout()?.games[game.name];
  const first = { settings: usualSetup(game).settings, typed: range(FEWEST).map(() => ''), seat: 1 };
  const [form, setForm] = useTabState(`correspondence.new ${game.name}`, first);
  if (!about) return <Waiting />;
  const { settings, typed, seat } = form;
  const names = typed.map((name) => name.trim());
  const shown = shownNames({ names });
  const differ = unique(shown.map((name) => name.toLowerCase())).length === shown.length;
  const resize = (count: number): void =>
    setForm({ ...form, typed: [...typed, ''].slice(0, count), seat: Math.min(seat, count) });
  return (
    <Page title={`${t('byLink')}: ${t(game.words.title)}`}>
      {note && <p>{note}</p>}
      <p>{t('byLink.help')}</p>
      <Card title={t('setup.seats')}>
        <Stepper
          label={t('players')}
          value={names.length}
          least={FEWEST}
          most={about.max_players ?? FEWEST}
          onChange={resize}
        />
        <div class="halves">
          {typed.map((name, index) => (
            <label key={index} class="field">
              <span>{t('byLink.nameOf', { player: index + 1 })}</span>
              <input
                type="text"
                maxLength={MAX_NAME_LENGTH}
                value={name}
                onInput={(event) => setForm({ ...form, typed: replaced(typed, index, event.currentTarget.value) })}
              />
            </label>
          ))}
        </div>
        {!differ && <Problem>{t('byLink.sameNames')}</Problem>}
        <Select
          label={t('byLink.yourSeat')}
          value={String(seat)}
          options={shown.map((name, index) => [String(index + 1), name])}
          onChange={(chosen) => setForm({ ...form, seat: Number(chosen) })}
        />
      </Card>
      {game.words.settings && (
        <Card title={t(game.words.settings)}>
          <game.SettingsFields
            settings={settings}
            players={names.length}
            onChange={(chosen) => setForm({ ...form, settings: chosen })}
          />
        </Card>
      )}
      <Openness game={game} />
      <Button
        look="primary"
        icon="play"
        label={t('setup.start')}
        onClick={differ && (() => startByLinks(game, settings, names, seat))}
      />
    </Page>
  );
}
