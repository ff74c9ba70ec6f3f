import { Upload } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './Button';

interface FileButtonProps {
  accept?: string;
  disabled?: boolean;
  multiple?: boolean;
  variant?: ComponentProps<typeof Button>['variant'];
  onFile: (file: File, ...others: File[]) => void;
  children: string;
}

export function FileButton(props: FileButtonProps): ReactNode {
  const { accept, disabled, multiple, variant, onFile, children } = props;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant={variant} disabled={disabled} onClick={() => picker.current?.click()}>
        <Upload aria-hidden /> {children}
      </Button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onFile(file, ...others);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
