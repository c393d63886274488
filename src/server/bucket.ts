/** A rate limit that starts full, and fills again evenly in `refillMs`. */
export class Bucket {
  private left = Number.POSITIVE_INFINITY;
  private at = 0;

  constructor(
    private readonly capacity: number,
    private readonly refillMs: number,
  ) {}

  /** `now` is in milliseconds. What is refused takes nothing. */
  take(amount: number, now: number): boolean {
    this.left = Math.min(this.capacity, this.left + ((now - this.at) * this.capacity) / this.refillMs);
    this.at = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }
}
