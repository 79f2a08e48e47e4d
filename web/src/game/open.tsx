import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { range } from '../lists';
import { go } from '../router';
import { readFile } from '../storage/files';
import { addressOfRoom, type Destination, routeOfLink } from '../storage/links';
import { useScreenState, useTabState } from '../storage/tab';
import { Button, Dialog, FileButton, Problem, Select } from '../ui/controls';
import { games } from './adapter';
import { openText, SeveralGames } from './start';

interface OpenProps {
  look: 'tool' | 'plain';
  destination?: Destination;
  example?: string;
}

/** A button and its dialog, to paste a position or a link, or to choose a file. */
export function Open({ look, destination, example }: OpenProps): JSX.Element {
  const [shown, setShown] = useScreenState('open/shown', false);
  const [text, setText] = useTabState('open', '');
  const [error, setError] = useState<string>();
  const [several, setSeveral] = useState<{ text: string; count: number }>();
  const [record, setRecord] = useState('1');
  const choices = several?.text === text ? range(several.count, 1).map(String) : [];
  const chosen = choices.includes(record) ? record : '1';
  const openChosen = (read: string): Promise<void> =>
    openText(several?.text === read ? `${read}\nrecord: ${chosen}` : read, destination).catch((failure: Error) => {
      if (failure instanceof SeveralGames) setSeveral({ text: read, count: failure.count });
      throw failure;
    });
  const attempt = (source: Promise<string> | string): void => {
    setError(undefined);
    Promise.resolve(source)
      .then((read) => {
        setText(read);
        const room = addressOfRoom(read);
        if (room) return location.assign(room);
        const link = routeOfLink(read);
        return link ? go(link) : openChosen(read);
      })
      .then(
        () => {
          setShown(false);
          setText('');
        },
        (failure: Error) => failure instanceof SeveralGames || setError(failure.message),
      );
  };
  return (
    <>
      <Button
        look={look}
        icon="open"
        label={t(look === 'tool' ? 'open.short' : 'open')}
        onClick={() => setShown(true)}
      />
      {shown && (
        <Dialog title={t('open')} onClose={() => setShown(false)}>
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            aria-label={t('open.text')}
            placeholder={example ?? games.find((game) => game.example)?.example}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <p class="faint">{t('open.help')}</p>
          {choices.length > 0 && (
            <div role="status">
              <Select
                label={t('open.several', { games: choices.length })}
                value={chosen}
                options={choices.map((number) => [number, t('open.numbered', { number })])}
                onChange={setRecord}
              />
            </div>
          )}
          {error && <Problem>{error}</Problem>}
          <div class="row spread">
            <FileButton label={t('open.file')} onFile={(file) => attempt(readFile(file))} />
            <Button look="primary" label={t('open.short')} onClick={text.trim() !== '' && (() => attempt(text))} />
          </div>
        </Dialog>
      )}
    </>
  );
}
