export class Emitter<T> {
  private readonly listeners: ((value: T) => void)[] = [];

  on(listener: (value: T) => void): void {
    this.listeners.push(listener);
  }

  emit(value: T): void {
    for (const listener of this.listeners) listener(value);
  }
}

/** A value whose listeners hear each time that it is set. */
export class Signal<T> extends Emitter<T> {
  constructor(public value: T) {
    super();
  }

  set(value: T): void {
    this.value = value;
    this.emit(value);
  }
}
