/** A feature whose records point at forms. Any provider that extends this class is asked before one is deleted. */
export abstract class FormHolder {
  /** Whether any record holds the form, apart from the one with the id `except`. */
  abstract holdsForm(formId: string, except: string): Promise<boolean>;
}
