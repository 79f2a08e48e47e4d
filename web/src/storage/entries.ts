import { Observable } from '../observable';
import { load, onSavedElsewhere, save, storedKeys } from './local';

/** The entries whose keys start alike, by the rest of their keys. Those that fail `accepts` are left alone. */
export class Entries<Value extends object> extends Observable<ReadonlyMap<string, Value>> {
  constructor(
    private readonly prefix: string,
    private readonly accepts: (value: object) => boolean = () => true,
  ) {
    super(new Map());
    this.refresh(storedKeys().filter((key) => key.startsWith(prefix)));
    onSavedElsewhere((key) => key.startsWith(prefix) && this.refresh([key]));
  }

  /** Without a value, it deletes the entry. */
  write(name: string, value: Value | undefined): void {
    save(this.prefix + name, value);
    this.refresh([this.prefix + name]);
  }

  private refresh(keys: string[]): void {
    const all = new Map(this.value);
    for (const key of keys) {
      const value = load(key);
      if (value && this.accepts(value)) all.set(key.slice(this.prefix.length), value as Value);
      else all.delete(key.slice(this.prefix.length));
    }
    this.set(all);
  }
}
