import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/Button';
import { memberOf, rowsDraft, rowsOf, withMember } from '@/playground/form/draft';
import { childPointer, isWithin } from '@/playground/form/pointer';
import { BooleanField, MultiselectField, SelectField } from './ChoiceFields';
import { placeholderFor, type FieldProps, type FieldPropsOf } from './field-props';
import { FieldFrame } from './FieldFrame';
import styles from './inputs.module.css';
import { JsonField, NumberField, TextField } from './TypedFields';

function FieldView(props: FieldProps): ReactNode {
  const { field, draft } = props;
  if (draft?.type === 'json') return <JsonField {...props} />;

  switch (field.type) {
    case 'text':
      return <TextField {...props} field={field} />;
    case 'number':
      return <NumberField {...props} field={field} />;
    case 'boolean':
      return <BooleanField {...props} field={field} />;
    case 'select':
      return <SelectField {...props} field={field} />;
    case 'multiselect':
      return <MultiselectField {...props} field={field} />;
    case 'group':
    case 'tuple':
      return <GroupField {...props} field={field} />;
    case 'list':
      return <ListField {...props} field={field} />;
    case 'recursive':
      return <RecursiveField {...props} field={field} />;
    case 'json':
      return <JsonField {...props} />;
  }
}

function GroupField(props: FieldPropsOf<'group' | 'tuple'>): ReactNode {
  const { draft, row } = props;
  return (
    <FieldFrame {...props} size="set" hint={row || draft ? undefined : placeholderFor(props)}>
      {() => (
        <div className={styles.nested} data-blank={row && !draft ? '' : undefined}>
          <Members {...props} />
        </div>
      )}
    </FieldFrame>
  );
}

/** The properties of an object, or the positions of a tuple. */
export function Members(props: FieldPropsOf<'group' | 'tuple'>): ReactNode {
  const { field, name, label, draft, onChange, form } = props;

  function labelFor(key: string): string {
    if (field.type === 'tuple') return `${label} ${Number(key) + 1}`;
    return key.trim() === '' ? JSON.stringify(key) : key;
  }

  return (
    <div className={styles.fields}>
      {field.members.map((member) => (
        <FieldView
          key={member.key}
          field={member.field}
          name={childPointer(name, member.key)}
          label={member.field.title ?? labelFor(member.key)}
          required={member.required}
          draft={memberOf(draft, member.key)}
          onChange={(changed) => onChange(withMember(draft, member.key, changed))}
          form={form}
        />
      ))}
    </div>
  );
}

/** There is always one blank row at the end, so adding an item is only a matter of typing it. */
function ListField(props: FieldPropsOf<'list'>): ReactNode {
  const { field, name, label, draft, onChange, form, row } = props;
  const element = useRef<HTMLDivElement>(null);
  const entered = rowsOf(draft);
  const isFull = entered.filter(Boolean).length >= field.maxItems;
  const rows = isFull ? entered : [...entered, undefined];

  function remove(index: number): void {
    flushSync(() => onChange(rowsDraft(entered.toSpliced(index, 1))));
    // The button that had the focus may be gone, so the row that took its place gets it.
    const successor = element.current?.children[index] ?? element.current?.lastElementChild;
    successor?.querySelector<HTMLElement>('[name], [data-adds]')?.focus();
  }

  return (
    <FieldFrame
      {...props}
      field={{ ...field, description: field.description ?? field.item.description }}
      size="set"
      hint={row || draft ? undefined : placeholderFor(props)}
    >
      {() => (
        <div
          ref={element}
          className={row ? `${styles.rows} ${styles.nested}` : styles.rows}
          data-blank={row && !draft ? '' : undefined}
        >
          {rows.map((rowDraft, index) => (
            <FieldView
              key={index}
              field={field.item}
              name={childPointer(name, index)}
              label={`${label}, item ${index + 1}`}
              required={false}
              draft={rowDraft}
              onChange={(changed) => onChange(rowsDraft(rows.with(index, changed)))}
              form={form}
              row={{ remove: index < entered.length ? () => remove(index) : undefined }}
            />
          ))}
        </div>
      )}
    </FieldFrame>
  );
}

/** A schema that contains itself has no end, so it is shown one level at a time. */
function RecursiveField(props: FieldPropsOf<'recursive'>): ReactNode {
  const { field, name, label, draft, onChange, row } = props;
  const [wasOpened, setWasOpened] = useState(false);

  function open(form: HTMLFormElement | null): void {
    flushSync(() => setWasOpened(true));
    const inputs = form?.querySelectorAll<HTMLInputElement>('[name]') ?? [];
    [...inputs].find((input) => isWithin(input.name, name))?.focus();
  }

  if (wasOpened || draft) {
    return (
      <FieldView
        {...props}
        field={field.open()}
        onChange={(changed) => {
          // Clearing its last box must not close a level under the cursor.
          setWasOpened(true);
          onChange(changed);
        }}
      />
    );
  }
  return (
    <FieldFrame {...props} size="set">
      {() => (
        <div>
          <Button
            size="small"
            aria-label={`Add ${label}`}
            data-adds={name}
            onClick={(event) => open(event.currentTarget.form)}
          >
            <Plus />
            {row ? 'Add' : `Add ${label}`}
          </Button>
        </div>
      )}
    </FieldFrame>
  );
}
