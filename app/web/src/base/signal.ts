/** Calls its listeners in the order in which they were added. */
export class Signal<Arguments extends unknown[] = []> {
    private readonly listeners: ((...values: Arguments) => void)[] = [];

    listen(listener: (...values: Arguments) => void): void {
        this.listeners.push(listener);
    }

    emit(...values: Arguments): void {
        for (const listener of this.listeners) listener(...values);
    }
}
