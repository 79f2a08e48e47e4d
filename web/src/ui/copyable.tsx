import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button } from './controls';

export function Copyable({ label, text, rows }: { label: string; text: string; rows: number }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const [area, setArea] = useState<HTMLTextAreaElement | null>(null);
  const copy = (): void => {
    area?.select();
    // On an iPhone, that alone selects nothing.
    area?.setSelectionRange(0, text.length);
    // A page served over plain HTTP to another machine has no navigator.clipboard.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="stack tight">
      <textarea ref={setArea} readOnly wrap="off" rows={rows} aria-label={label} value={text} />
      <Button icon={copied ? 'check' : undefined} label={copied ? t('share.copied') : label} onClick={copy} />
    </div>
  );
}
