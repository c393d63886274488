// npm runs this before it packs the project, or installs it from a git address.
import { build } from './build.mjs';

// The outer command's flags would reach the build's own `npm ci`, which must install here, and for real.
for (const flag of ['global', 'location', 'prefix', 'dry_run', 'omit']) delete process.env[`npm_config_${flag}`];
build({ always: false });
