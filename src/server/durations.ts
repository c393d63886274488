import type { Metric, Registry } from 'prom-client';

const NAME = 'unmorph_request_duration_seconds';
const HELP = 'Time to answer a request that no cached reply answered.';
const BOUNDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30, Number.POSITIVE_INFINITY];

interface Sample {
  readonly metricName: string;
  readonly labels: Record<string, string | number>;
  readonly value: number;
}

/** A histogram by route. prom-client's own checks and hashes its labels each time, which a cheap request notices. */
export class Durations {
  /** `counts` has one for each bound. */
  private readonly byRoute = new Map<string, { counts: number[]; sum: number }>();

  observe(route: string, seconds: number): void {
    let tally = this.byRoute.get(route);
    if (!tally) {
      tally = { counts: BOUNDS.map(() => 0), sum: 0 };
      this.byRoute.set(route, tally);
    }
    (tally.counts[BOUNDS.findIndex((bound) => seconds <= bound)] as number) += 1;
    tally.sum += seconds;
  }

  addTo(registry: Registry): void {
    const get = (): object => ({ name: NAME, help: HELP, type: 'histogram', values: [...this.samples()] });
    registry.registerMetric({ name: NAME, get } as unknown as Metric);
  }

  private *samples(): Generator<Sample> {
    for (const [route, { counts, sum }] of this.byRoute) {
      let count = 0;
      for (const [at, bound] of BOUNDS.entries()) {
        count += counts[at] as number;
        const le = Number.isFinite(bound) ? bound : '+Inf';
        yield { metricName: `${NAME}_bucket`, labels: { le, route }, value: count };
      }
      yield { metricName: `${NAME}_sum`, labels: { route }, value: sum };
      yield { metricName: `${NAME}_count`, labels: { route }, value: count };
    }
  }
}
