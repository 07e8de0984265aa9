import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './fields.tsx';
import { notify } from './notices.tsx';

export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    input.current?.select();
    // Browsers withhold the clipboard from a page served over plain HTTP.
    if (isSecureContext) await navigator.clipboard.writeText(text);
    else if (!document.execCommand('copy'))
      throw new Error('The browser would not copy it. It is selected, for you to copy.');
    notify('Copied.');
  };
  return (
    <div class="copy-field">
      <label class="field-row">
        <span>{label}</span>
        <input ref={input} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button onClick={copy}>Copy</Button>
    </div>
  );
}
