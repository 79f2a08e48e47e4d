import type { JSX } from 'preact';
import { useAbout } from '../engine/hooks';
import type { SettingsProps } from '../game/adapter';
import { t } from '../i18n';
import { Segments, Stepper } from '../ui/controls';
import type { Grid } from './grid';

const USUAL_SIZES = ['2x2', '3x3', '4x4', '5x5', '7x7', '10x10'];

export const sizeWords = (size = ''): string => size.replace('x', '×');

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

export function SizeFields({ settings: { size = '' }, onChange }: SettingsProps): JSX.Element {
  const [rows = 5, columns = 5] = size.split('x').map(Number);
  return (
    <>
      <Segments
        label={t('setup.size')}
        value={size}
        options={USUAL_SIZES.map((usual) => [usual, sizeWords(usual)])}
        onChange={(chosen) => onChange({ size: chosen })}
      />
      <GridFields grid={{ rows, columns }} onChange={(grid) => onChange({ size: `${grid.rows}x${grid.columns}` })} />
    </>
  );
}
