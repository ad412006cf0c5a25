import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  icon: LucideIcon;
  label: string;
  onFile: (file: File) => void;
}

export function FileButton({ icon: Icon, label, onFile, ...input }: Props): ReactNode {
  return (
    <label className="button button-secondary button-small file-button">
      <Icon />
      {label}
      <input
        type="file"
        {...input}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Choosing the same file again must count as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
