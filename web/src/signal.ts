/** A value whose listeners hear each time that it is set. */
export class Signal<T> {
  private readonly listeners: ((value: T) => void)[] = [];

  constructor(public value: T) {}

  on(listener: (value: T) => void): void {
    this.listeners.push(listener);
  }

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}
