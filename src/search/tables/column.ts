const UNTESTED = 0;
const PASSES = 1;
const FAILS = 2;

/** A value for each row of a table. Each distinct value is kept once, and tested once. */
export class Column<Value> {
  constructor(
    readonly values: readonly Value[],
    private readonly codes: Uint16Array | Uint32Array,
  ) {}

  at(row: number): Value {
    return this.values[this.codes[row] as number] as Value;
  }

  /** From a test of values to one of rows. */
  where(test: (value: Value) => boolean): (row: number) => boolean {
    const { values, codes } = this;
    const verdicts = new Uint8Array(values.length);
    return (row) => {
      const code = codes[row] as number;
      if (verdicts[code] === UNTESTED) verdicts[code] = test(values[code] as Value) ? PASSES : FAILS;
      return verdicts[code] === PASSES;
    };
  }
}

export class ColumnBuilder<Value> {
  private readonly codeOfKey = new Map<unknown, number>();
  private readonly values: Value[] = [];
  private codes = new Uint32Array(1024);
  private length = 0;

  /** Of the values with one key, the first stands for all. */
  add(value: Value, key: unknown = value): void {
    let code = this.codeOfKey.get(key);
    if (code === undefined) {
      code = this.values.push(value) - 1;
      this.codeOfKey.set(key, code);
    }
    this.push(code);
  }

  /** The last value again. */
  repeat(): void {
    this.push(this.codes[this.length - 1] as number);
  }

  private push(code: number): void {
    if (this.length === this.codes.length) {
      const longer = new Uint32Array(this.length * 2);
      longer.set(this.codes);
      this.codes = longer;
    }
    this.codes[this.length++] = code;
  }

  build(): Column<Value> {
    const codes = this.codes.subarray(0, this.length);
    return new Column(this.values, this.values.length > 2 ** 16 ? codes.slice() : new Uint16Array(codes));
  }
}
