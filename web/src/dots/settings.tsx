import type { JSX } from 'preact';
import { useAbout } from '../engine/hooks';
import type { Settings } from '../engine/protocol';
import type { SettingsProps } from '../game/adapter';
import { t } from '../i18n';
import { Segments, Select, Stepper } from '../ui/controls';
import type { Grid } from './grid';

const USUAL_SIZES = ['2x2', '3x3', '4x4', '5x5', '7x7', '10x10'];

const STARTS = ['empty', 'swedish', 'icelandic'] as const;

const sizeWords = (size = ''): string => size.replace('x', '×');
const startOf = ({ start }: Settings): (typeof STARTS)[number] => STARTS.find((known) => known === start) ?? 'empty';

export function boardWords(settings: Settings): string {
  const start = startOf(settings);
  return sizeWords(settings.size) + (start === 'empty' ? '' : ` ${t(`start.${start}`)}`);
}

export function GridFields({
  grid: { rows, columns },
  onChange,
}: {
  grid: Grid;
  onChange(grid: Grid): void;
}): JSX.Element {
  const { least = 1, most = 0 } = useAbout()?.games.dots.settings.find(({ key }) => key === 'size') ?? {};
  const limits = { least, most };
  return (
    <>
      <Stepper
        label={t('setup.rows')}
        value={rows}
        {...limits}
        onChange={(count) => onChange({ rows: count, columns })}
      />
      <Stepper
        label={t('setup.columns')}
        value={columns}
        {...limits}
        onChange={(count) => onChange({ rows, columns: count })}
      />
    </>
  );
}

export function BoardFields({ settings, onChange }: SettingsProps): JSX.Element {
  const { size = '' } = settings;
  const [rows = 5, columns = 5] = size.split('x').map(Number);
  return (
    <>
      <Segments
        label={t('setup.size')}
        value={size}
        options={USUAL_SIZES.map((usual) => [usual, sizeWords(usual)])}
        onChange={(chosen) => onChange({ ...settings, size: chosen })}
      />
      <GridFields
        grid={{ rows, columns }}
        onChange={(grid) => onChange({ ...settings, size: `${grid.rows}x${grid.columns}` })}
      />
      <Select
        label={t('setup.lines')}
        value={startOf(settings)}
        options={STARTS.map((start) => [start, t(`setup.lines.${start}`)])}
        onChange={(start) => onChange({ ...settings, start })}
      />
    </>
  );
}
