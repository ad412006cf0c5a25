import { useEffect, useState } from 'react';
import type { FieldValues, Path, PathValue, UseFormReturn } from 'react-hook-form';
import { draftKey, dropDraft, fileDraft, saveFiles, saveTyped, typedDraft } from './draft-store';

export interface Draft {
  /** The form began with what had been typed earlier. */
  restored: boolean;
  /** Call it once the form has been sent. */
  drop: () => void;
  startAgain: () => void;
}

/** Keeps what is typed into a form on this device, through a reload or a dropped connection. */
export function useDraft<Values extends FieldValues>(
  name: string,
  form: UseFormReturn<Values>,
  /** Fixed for a form that is begun as a visitor and sent as a member. */
  owner?: string,
): Draft {
  const [key] = useState(() => draftKey(name, owner));
  const [restored, setRestored] = useState(() => typedDraft(key) !== undefined);
  const { setValue, subscribe, reset } = form;

  useEffect(() => {
    const fill = (values: Record<string, unknown>): void => {
      for (const [field, value] of Object.entries(values)) {
        setValue(field as Path<Values>, value as PathValue<Values, Path<Values>>, {
          shouldDirty: true,
        });
      }
    };
    const typed = typedDraft(key);
    if (typed) {
      fill(typed);
      void fileDraft(key).then(fill);
    }
    return subscribe({
      formState: { values: true },
      callback({ values, name: changed, type }) {
        // Only a person's edit starts a draft. Once there is one, it follows every change.
        if (!changed || (type !== 'change' && !typedDraft(key))) return;
        // What the form began with may be outdated by the time that the draft is restored.
        const began: FieldValues = form.formState.defaultValues ?? {};
        saveTyped(
          key,
          Object.fromEntries(Object.entries(values).filter(([field, it]) => it !== began[field])),
        );
        if (typeof values[changed] === 'object') void saveFiles(key, values);
      },
    });
  }, [key, form, setValue, subscribe]);

  return {
    restored,
    drop: () => dropDraft(key),
    startAgain() {
      dropDraft(key);
      reset();
      setRestored(false);
    },
  };
}
